"""최대공약수와 최소공배수"""

from math import gcd, lcm
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 100


def describe(x: X) -> None:
    x.size(1, 1_000_000)
    x.size(1, 1_000_000)
    x.build(a_common_factor)


def a_common_factor(rng: Random, n: int, m: int) -> tuple[int, int]:
    factor = rng.randint(1, min(n, m, 1000))
    return n - n % factor, factor * rng.randint(1, m // factor)


def solution(n: int, m: int) -> list[int]:
    return [gcd(n, m), lcm(n, m)]
