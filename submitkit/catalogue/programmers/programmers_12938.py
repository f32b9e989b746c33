"""최고의 집합"""

from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True


def describe(x: X) -> None:
    x.size(1, 10_000)
    x.int(1, 100_000_000)
    x.build(a_small_sum)


def a_small_sum(rng: Random, n: int, s: int) -> tuple[int, int]:
    return n, rng.randint(1, 3 * n)


def solution(n: int, s: int) -> list[int]:
    """The product is greatest when the numbers differ by one at most."""
    if s < n:
        return [-1]
    return [(s + i) // n for i in range(n)]
