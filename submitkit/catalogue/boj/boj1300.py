"""K번째 수"""

from math import isqrt
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 40


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    x.line()
    k = x.int(1, min(10**9, n * n))
    x.build(the_last_entry, near_the_end_of_the_table)


def the_last_entry(rng: Random, text: str) -> list[object]:
    n = min(int(text.split()[0]), isqrt(10**9))
    return [n, n * n]


def near_the_end_of_the_table(rng: Random, text: str) -> list[object]:
    """Products are far apart there, so most numbers are not in the table."""
    n = min(int(text.split()[0]), isqrt(10**9))
    return [n, n * n - rng.randrange(n)]


def solution(stdin: str) -> str:
    """Binary search for the least value that has k entries up to it."""
    n, k = map(int, stdin.split())
    low, high = 1, k
    while low < high:
        middle = (low + high) // 2
        if sum(min(n, middle // row) for row in range(1, n + 1)) >= k:
            high = middle
        else:
            low = middle + 1
    return str(low)
