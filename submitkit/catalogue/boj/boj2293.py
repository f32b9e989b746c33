"""동전 1"""

from random import Random

from submitkit.catalogue import X

ANSWER_MAX = 2**31 - 1


def describe(x: X) -> None:
    n = x.size(1, 100)
    target = x.size(1, 10_000)
    for _ in x.rows(n):
        coin = x.int(1, 100_000, distinct=True)
    x.build(small_coins, coins_up_to_the_target, coins_near_a_tenth_of_the_target)


def with_coin(ways: list[int], coin: int) -> list[int]:
    """Return the number of ways to each amount, once this coin may be used too."""
    ways = ways[:]
    for amount in range(coin, len(ways)):
        ways[amount] += ways[amount - coin]
    return ways


def coins_from(rng: Random, n: int, target: int, values: range) -> list[object]:
    """Draw the coins, but put a useless one in place of each that allows too many ways."""
    coins, ways = rng.sample(values, n), [1] + [0] * target
    for i, coin in enumerate(coins):
        more = with_coin(ways, coin)
        if max(more) <= ANSWER_MAX:
            ways = more
        else:
            coins[i] = 100_000 - i
    return [(n, target), *coins]


def small_coins(rng: Random, text: str) -> list[object]:
    n, target = map(int, text.split()[:2])
    return coins_from(rng, n, target, range(1, n + 4))


def coins_up_to_the_target(rng: Random, text: str) -> list[object]:
    n, target = map(int, text.split()[:2])
    return coins_from(rng, n, target, range(1, max(n, target) + 1))


def coins_near_a_tenth_of_the_target(rng: Random, text: str) -> list[object]:
    """Many coins are of use for most amounts, and yet the count stays within its bound."""
    n, target = map(int, text.split()[:2])
    least = target // 10 + 1
    return coins_from(rng, n, target, range(least, 3 * least + n))


def solution(stdin: str) -> str:
    """Dynamic programming over the amounts, one coin at a time."""
    _, target, *coins = map(int, stdin.split())
    ways = [1] + [0] * target
    for coin in coins:
        ways = with_coin(ways, coin)
    return str(ways[target])
