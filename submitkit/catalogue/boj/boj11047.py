"""동전 0"""

from random import Random

from submitkit.catalogue import X

MOST_WORTH = 1_000_000


def describe(x: X) -> None:
    n = x.size(1, 10)
    k = x.int(1, 100_000_000)
    coins = [x.int(1, MOST_WORTH) for _ in x.rows(n)]
    x.build(coins_that_divide, a_sum_of_few_coins, only_the_coin_of_one, always=True)
    # The rising order is read as strict, so no coin comes twice.
    assert coins[0] == 1 and all(a < b and b % a == 0 for a, b in zip(coins, coins[1:])), (
        "the coins must rise from 1, each a multiple of the one before"
    )


def chain_of_coins(rng: Random, count: int) -> list[int]:
    coins, most_factor = [1], rng.choice([5, 2, 10, MOST_WORTH])
    for later in reversed(range(count - 1)):
        room = MOST_WORTH // 2**later // coins[-1]  # Each later coin at least doubles.
        coins.append(coins[-1] * rng.randint(2, min(most_factor, room)))
    return coins


def coins_that_divide(rng: Random, text: str) -> list[object]:
    """Each coin is a multiple of the one before it."""
    n, k = map(int, text.split()[:2])
    return [(n, k), *chain_of_coins(rng, n)]


def a_sum_of_few_coins(rng: Random, text: str) -> list[object]:
    """The amount, or what is left of it, is exactly one coin."""
    coins = chain_of_coins(rng, int(text.split()[0]))
    return [(len(coins), sum(rng.choices(coins, k=rng.randint(1, 3)))), *coins]


def only_the_coin_of_one(rng: Random, text: str) -> list[object]:
    """The amount takes the most coins, which is too slow to pay one by one."""
    return [(1, text.split()[1]), 1]


def solution(stdin: str) -> str:
    """Greedily, the greatest coin first."""
    _, left, *coins = map(int, stdin.split())
    used = 0
    for coin in reversed(coins):
        used += left // coin
        left %= coin
    return str(used)
