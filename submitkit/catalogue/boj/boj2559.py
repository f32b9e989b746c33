"""수열"""

from itertools import accumulate
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(2, 100_000)
    k = x.size(1, n)
    x.line()
    temperatures = x.ints(n, -100, 100)
    x.build(all_below_zero, half_of_the_days)


def all_below_zero(rng: Random, text: str) -> list[object]:
    """Even the best sum is negative."""
    n, k = map(int, text.split(maxsplit=2)[:2])
    return [(n, k), rng.choices(range(-100, 0), k=n)]


def half_of_the_days(rng: Random, text: str) -> list[object]:
    """Adding up each window afresh is slowest."""
    n, _, *temperatures = map(int, text.split())
    return [(n, n // 2), temperatures]


def solution(stdin: str) -> str:
    """Prefix sums."""
    _, k, *temperatures = map(int, stdin.split())
    sums = [0, *accumulate(temperatures)]
    return str(max(after - before for before, after in zip(sums, sums[k:])))
