"""최소공배수"""

from math import gcd
from random import Random

from submitkit.catalogue import X

HIGHEST = 10**8 - 1


def describe(x: X) -> None:
    # The statement has both numbers below 1,000 or both above. A mixed pair is allowed here too.
    a = x.int(1, HIGHEST)
    b = x.int(1, HIGHEST)
    x.build(small_numbers, a_common_factor, large_neighbours)


def small_numbers(rng: Random, text: str) -> list[object]:
    factor = rng.randint(1, 30)
    return [(factor * rng.randint(1, 30), factor * rng.randint(1, 30))]


def a_common_factor(rng: Random, text: str) -> list[object]:
    factor = rng.randint(1001, 10 ** rng.randint(4, 7))
    return [[factor * rng.randint(1, HIGHEST // factor) for _ in range(2)]]


def large_neighbours(rng: Random, text: str) -> list[object]:
    """The answer is their product, which is odd and too large for a float to hold exactly."""
    odd = HIGHEST - 2 * rng.randint(0, 1000)
    return [(odd, odd - 2)]


def solution(stdin: str) -> str:
    """Divide the product by the greatest common divisor."""
    a, b = map(int, stdin.split())
    return str(a * b // gcd(a, b))
