"""k의 개수"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 120


def describe(x: X) -> None:
    i = x.size(1, 99_999)
    j = x.size(i + 1, 100_000)
    k = x.int(0, 9)
    x.build(a_wide_range)


def a_wide_range(rng: Random, i: int, j: int, k: int) -> tuple[int, int, int]:
    """The range starts at a number of one digit."""
    return rng.randint(1, min(i, 9)), j, k


def solution(i: int, j: int, k: int) -> int:
    return "".join(map(str, range(i, j + 1))).count(str(k))
