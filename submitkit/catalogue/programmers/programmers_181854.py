"""배열의 길이에 따라 다른 연산하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr = x.ints((1, 1000), 1, 1000)
    n = x.int(1, 1000)


def solution(arr: list[int], n: int) -> list[int]:
    return [value + n if i % 2 != len(arr) % 2 else value for i, value in enumerate(arr)]
