"""배열의 원소만큼 추가하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr = x.ints((1, 100), 1, 100)


def solution(arr: list[int]) -> list[int]:
    return [value for value in arr for _ in range(value)]
