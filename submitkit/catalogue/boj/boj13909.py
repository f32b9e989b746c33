"""창문 닫기"""

from math import isqrt
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
MAX_SIZE = 150


def describe(x: X) -> None:
    n = x.size(1, 2_100_000_000)
    x.build(a_square, just_below_a_square)


def a_square(rng: Random, text: str) -> str:
    return str(isqrt(int(text)) ** 2)


def just_below_a_square(rng: Random, text: str) -> str:
    return str(max(1, isqrt(int(text)) ** 2 - 1))


def solution(stdin: str) -> str:
    """Count the squares, since only they have an odd number of divisors."""
    return str(isqrt(int(stdin)))
