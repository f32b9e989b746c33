"""억억단을 외우자"""

from bisect import bisect_left
from math import isqrt

from submitkit.catalogue import X

MAX_SIZE = 50

PLUS_ONE = bytes([*range(1, 256), 0])  # With this table, `translate` adds one to every byte.


def describe(x: X) -> None:
    e = x.size(1, 5_000_000)
    x.ints((1, min(e, 100_000)), 1, e, distinct=True)


def solution(e: int, starts: list[int]) -> list[int]:
    """A number occurs once for each divisor. Only one that no later number beats is an answer."""
    leaders, most = [], 0
    counts = divisor_counts(e)
    for number in range(e, 0, -1):
        if counts[number] >= most:
            leaders.append(number)
            most = counts[number]
    leaders.reverse()
    return [leaders[bisect_left(leaders, start)] for start in starts]


def divisor_counts(e: int) -> list[int]:
    """Divisors come in pairs. No number here has over 192 pairs, so a byte can count them."""
    pairs = bytearray(e + 1)
    for lower in range(1, isqrt(e) + 1):
        multiples = slice(lower * lower, None, lower)
        pairs[multiples] = pairs[multiples].translate(PLUS_ONE)
    counts = [2 * count for count in pairs]
    for root in range(1, isqrt(e) + 1):
        counts[root * root] -= 1
    return counts
