"""수들의 합"""

from math import isqrt
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 100


def describe(x: X) -> None:
    total = x.size(1, 4_294_967_295)
    x.build(a_triangular_number, just_below_a_triangular_number)


def most_terms(total: int) -> int:
    return (isqrt(8 * total + 1) - 1) // 2


def a_triangular_number(rng: Random, text: str) -> list[int]:
    terms = most_terms(int(text))
    return [terms * (terms + 1) // 2]


def just_below_a_triangular_number(rng: Random, text: str) -> list[int]:
    return [max(1, a_triangular_number(rng, text)[0] - 1)]


def solution(stdin: str) -> str:
    """Solve for the largest n such that the numbers from 1 to n do not exceed the sum."""
    return str(most_terms(int(stdin)))
