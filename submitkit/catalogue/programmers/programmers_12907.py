"""거스름돈"""

from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True
MAX_SIZE = 20
MODULUS = 1_000_000_007


def describe(x: X) -> None:
    x.size(1, 100_000)
    # The statement gives no bound on the value of a coin.
    x.ints((1, 100), 1, 100_000, distinct=True)
    x.build(small_coins)


def small_coins(rng: Random, n: int, money: list[int]) -> tuple[int, list[int]]:
    return n, rng.sample(range(1, 2 * len(money) + 4), len(money))


def solution(n: int, money: list[int]) -> int:
    """Taking one kind of coin at a time counts each combination once, whatever its order."""
    ways = [1] + [0] * n
    for coin in money:
        for amount in range(coin, n + 1):
            ways[amount] = (ways[amount] + ways[amount - coin]) % MODULUS
    return ways[n]
