"""피자 나눠 먹기 (2)"""

from math import gcd

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.int(1, 100)


def solution(n: int) -> int:
    """The number of slices is the least common multiple of n and 6."""
    return n // gcd(n, 6)
