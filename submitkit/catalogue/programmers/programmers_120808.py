"""분수의 덧셈"""

from math import gcd

from submitkit.catalogue import X


def describe(x: X) -> None:
    numer1 = x.int(1, 999)
    denom1 = x.int(1, 999)
    numer2 = x.int(1, 999)
    denom2 = x.int(1, 999)


def solution(numer1: int, denom1: int, numer2: int, denom2: int) -> list[int]:
    """Add over the product of the denominators, and then reduce."""
    top, bottom = numer1 * denom2 + numer2 * denom1, denom1 * denom2
    common = gcd(top, bottom)
    return [top // common, bottom // common]
