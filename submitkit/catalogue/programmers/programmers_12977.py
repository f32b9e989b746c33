"""소수 만들기"""

from itertools import combinations
from math import isqrt

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.ints((3, 50), 1, 1000, distinct=True)


def solution(nums: list[int]) -> int:
    """Triples with the same sum each count."""
    return sum(is_prime(sum(triple)) for triple in combinations(nums, 3))


def is_prime(number: int) -> bool:
    return all(number % divisor for divisor in range(2, isqrt(number) + 1))
