"""최댓값 만들기 (1)"""

from math import prod

from submitkit.catalogue import X


def describe(x: X) -> None:
    numbers = x.ints((2, 100), 0, 10_000)


def solution(numbers: list[int]) -> int:
    return prod(sorted(numbers)[-2:])
