"""순서쌍의 개수"""

from math import isqrt

from submitkit.catalogue import X

MAX_SIZE = 200


def describe(x: X) -> None:
    n = x.size(1, 1_000_000)


def solution(n: int) -> int:
    """Each divisor up to the root gives two pairs, except the root itself."""
    return sum(1 if a * a == n else 2 for a in range(1, isqrt(n) + 1) if n % a == 0)
