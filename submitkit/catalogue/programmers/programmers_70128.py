"""내적"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    a = x.ints((1, 1000), -1000, 1000)
    x.ints(len(a), -1000, 1000)


def solution(a: list[int], b: list[int]) -> int:
    return sum(first * second for first, second in zip(a, b))
