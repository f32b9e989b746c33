"""동전 2"""

from math import inf, isqrt
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 25


def describe(x: X) -> None:
    n = x.size(1, 100)
    k = x.size(1, 10_000)
    for _ in x.rows(n):
        coin = x.int(1, 100_000)
    x.build(coins_below_the_amount, small_coins, only_even_coins, a_few_useful_coins)


def coins_below_the_amount(rng: Random, text: str) -> list[object]:
    """Every coin can be used, and the greatest is often a poor start."""
    n, k = map(int, text.split()[:2])
    return [(n, k), *(rng.randint(1, k) for _ in range(n))]


def small_coins(rng: Random, text: str) -> list[object]:
    """The amount takes many coins."""
    n, k = map(int, text.split()[:2])
    return [(n, k), *(rng.randint(1, isqrt(k) + 2) for _ in range(n))]


def only_even_coins(rng: Random, text: str) -> list[object]:
    """The amount is odd, so a search tries everything and fails."""
    n, k = map(int, text.split()[:2])
    return [(n, k - 1 + k % 2), *(2 * rng.randint(1, n) for _ in range(n))]


def a_few_useful_coins(rng: Random, text: str) -> list[object]:
    """Up to three coins are small, and the others stay as drawn."""
    n, k, *coins = map(int, text.split())
    for at in rng.sample(range(n), min(n, 3)):
        coins[at] = rng.randint(1, k // 2 + 1)
    return [(n, k), *coins]


def solution(stdin: str) -> str:
    """The unbounded knapsack, with the fewest coins for each amount."""
    _, k, *coins = map(int, stdin.split())
    fewest = [0] + [inf] * k
    for coin in coins:
        for amount in range(coin, k + 1):
            fewest[amount] = min(fewest[amount], fewest[amount - coin] + 1)
    return str(-1 if fewest[k] == inf else fewest[k])
