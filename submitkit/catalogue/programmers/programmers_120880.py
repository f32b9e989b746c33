"""특이한 정렬"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    numlist = x.ints((1, 100), 1, 10_000, distinct=True)
    n = x.int(1, 10_000)
    x.build(equal_distances)


def equal_distances(rng: Random, numlist: list[int], n: int) -> tuple[list[int], int]:
    """The numbers crowd on both sides of n."""
    count = len(numlist)
    return rng.sample(range(max(1, n - count), min(10_000, n + count) + 1), count), n


def solution(numlist: list[int], n: int) -> list[int]:
    return sorted(numlist, key=lambda number: (abs(number - n), -number))
