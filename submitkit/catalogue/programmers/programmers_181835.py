"""조건에 맞게 수열 변환하기 3"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr = x.ints((1, 1_000_000), 1, 100)
    k = x.int(1, 100)


def solution(arr: list[int], k: int) -> list[int]:
    return [value * k if k % 2 else value + k for value in arr]
