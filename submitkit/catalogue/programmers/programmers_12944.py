"""평균 구하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.ints((1, 100), -10_000, 10_000)


def solution(arr: list[int]) -> float:
    return sum(arr) / len(arr)
