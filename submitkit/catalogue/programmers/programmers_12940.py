"""최대공약수와 최소공배수"""

from math import gcd, lcm
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
MAX_SIZE = 100


def describe(x: X) -> None:
    n = x.size(1, 1_000_000)
    m = x.size(1, 1_000_000)
    x.build(a_common_factor, a_product_near_the_bound, large_numbers_with_a_small_factor)
    # The statement does not say so, but the results are ints in C++ and Java.
    assert lcm(n, m) < 2**31, "the least common multiple must be at most 2^31 - 1"


def a_common_factor(rng: Random, n: int, m: int) -> tuple[int, int]:
    """The factor is large enough to keep the least common multiple within its bound."""
    least = n * m // 2**31 + 1
    factor = rng.randint(least, min(n, m, 1000 * least))
    return n - n % factor, factor * rng.randint(1, m // factor)


def a_product_near_the_bound(rng: Random, n: int, m: int) -> tuple[int, int]:
    return n, min(m, (2**31 - 1) // n)


def large_numbers_with_a_small_factor(rng: Random, n: int, m: int) -> tuple[int, int]:
    """They are neighbouring multiples of it, so their product is far above both results."""
    factor = n * m // 2**31 + 1
    return n - n % factor, max(factor, m - m % factor - factor)


def solution(n: int, m: int) -> list[int]:
    return [gcd(n, m), lcm(n, m)]
