"""유한소수 판별하기"""

from math import gcd
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    a = x.int(1, 1000)
    b = x.int(1, 1000)
    x.build(a_factor_that_cancels)


def a_factor_that_cancels(rng: Random, a: int, b: int) -> tuple[int, int]:
    """The denominator has only twos and fives, once the fraction is reduced."""
    rest = rng.choice([number for number in range(1, 1001) if 10**9 % number == 0])
    factor = rng.randint(1, 1000 // rest)
    return factor * rng.randint(1, 1000 // factor), factor * rest


def solution(a: int, b: int) -> int:
    """Reduce the fraction, and take the twos and fives out of its denominator."""
    b //= gcd(a, b)
    for prime in 2, 5:
        while b % prime == 0:
            b //= prime
    return 1 if b == 1 else 2
