"""팩토리얼"""

from math import factorial
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    n = x.int(1, 3_628_800)
    x.build(near_a_factorial)


def near_a_factorial(rng: Random, n: int) -> int:
    """The number is within one of a factorial."""
    return min(3_628_800, factorial(rng.randint(2, 10)) + rng.randint(-1, 1))


def solution(n: int) -> int:
    i = 1
    while factorial(i + 1) <= n:
        i += 1
    return i
