"""두 원 사이의 정수 쌍"""

from math import isqrt
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 40


def describe(x: X) -> None:
    inner = x.size(1, 999_999)
    x.size(inner + 1, 1_000_000)
    x.build(the_widest_ring, any_ring)


def the_widest_ring(rng: Random, r1: int, r2: int) -> tuple[int, int]:
    return 1, r2


def any_ring(rng: Random, r1: int, r2: int) -> tuple[int, int]:
    inner, outer = sorted(rng.sample(range(1, r2 + 1), 2))
    return inner, outer


def solution(r1: int, r2: int) -> int:
    """Take the points strictly inside the small circle from those of the large one."""
    return points_within(r2 * r2) - points_within(r1 * r1 - 1)


def points_within(square: int) -> int:
    """Count the points with x² + y² ≤ square: the origin, and four quarters that are alike."""
    return 1 + 4 * sum(isqrt(square - x * x) for x in range(isqrt(square) + 1))
