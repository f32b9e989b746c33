"""약수의 개수와 덧셈"""

from math import isqrt

from submitkit.catalogue import X


def describe(x: X) -> None:
    left = x.int(1, 1000)
    x.int(left, 1000)


def solution(left: int, right: int) -> int:
    """Divisors come in pairs, so only a square has an odd number of them."""
    return sum(-n if isqrt(n) ** 2 == n else n for n in range(left, right + 1))
