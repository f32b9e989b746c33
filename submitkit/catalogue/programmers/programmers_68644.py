"""두 개 뽑아서 더하기"""

from itertools import combinations

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.ints((2, 100), 0, 100)


def solution(numbers: list[int]) -> list[int]:
    return sorted({a + b for a, b in combinations(numbers, 2)})
