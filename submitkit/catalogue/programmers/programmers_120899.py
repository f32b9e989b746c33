"""가장 큰 수 찾기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    array = x.ints((1, 100), 0, 1000, distinct=True)


def solution(array: list[int]) -> list[int]:
    return [max(array), array.index(max(array))]
