"""제곱수 판별하기"""

from math import isqrt
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    n = x.int(1, 1_000_000)
    x.build(near_a_square)


def near_a_square(rng: Random, n: int) -> int:
    """The number is a square, or next to one."""
    return max(1, min(1_000_000, isqrt(n) ** 2 + rng.choice([0, 0, -1, 1])))


def solution(n: int) -> int:
    return 1 if isqrt(n) ** 2 == n else 2
