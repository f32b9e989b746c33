"""분수 합"""

from math import gcd
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    for _ in x.rows(2):
        numerator = x.int(1, 30_000)
        denominator = x.int(1, 30_000)
    x.build(a_shared_factor, a_whole_sum, large_and_in_lowest_terms)


def a_shared_factor(rng: Random, text: str) -> list[object]:
    """The denominators have a common factor."""
    factor = rng.randint(2, 200)
    return [(top, factor * rng.randint(1, 30_000 // factor)) for top in text.split()[::2]]


def a_whole_sum(rng: Random, text: str) -> list[object]:
    """The sum's denominator is 1."""
    top, bottom = map(int, text.split()[:2])
    return [(top, bottom), (bottom - top % bottom, bottom)]


def large_and_in_lowest_terms(rng: Random, text: str) -> list[object]:
    """Both parts of the sum are near their greatest, and nothing cancels."""
    bottom = rng.randint(29_900, 29_999)
    return [(bottom + 1, bottom), (bottom, bottom + 1)]


def solution(stdin: str) -> str:
    """Add over the product of the denominators, and divide by the greatest common divisor."""
    a, b, c, d = map(int, stdin.split())
    top, bottom = a * d + c * b, b * d
    common = gcd(top, bottom)
    return f"{top // common} {bottom // common}"
