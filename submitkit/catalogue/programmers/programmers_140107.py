"""점 찍기"""

from math import isqrt
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 50


def describe(x: X) -> None:
    x.size(1, 1_000_000)
    x.size(1, 1_000_000)
    x.build(the_finest_grid, a_fine_grid)


def the_finest_grid(rng: Random, k: int, d: int) -> tuple[int, int]:
    return 1, d


def a_fine_grid(rng: Random, k: int, d: int) -> tuple[int, int]:
    return rng.randint(1, isqrt(d)), d


def solution(k: int, d: int) -> int:
    """Count the points of each column from the circle's height there."""
    return sum(isqrt(d * d - across * across) // k + 1 for across in range(0, d + 1, k))
