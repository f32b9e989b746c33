"""최댓값 만들기 (2)"""

from math import prod

from submitkit.catalogue import X

UNNOTICED = "RE"


def describe(x: X) -> None:
    numbers = x.ints((2, 100), -10_000, 10_000)


def solution(numbers: list[int]) -> int:
    """The best pair is the two lowest or the two highest."""
    numbers = sorted(numbers)
    return max(prod(numbers[:2]), prod(numbers[-2:]))
