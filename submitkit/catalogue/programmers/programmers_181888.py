"""n개 간격의 원소들"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    num_list = x.ints((5, 20), 1, 9)
    n = x.int(1, 4)


def solution(num_list: list[int], n: int) -> list[int]:
    return num_list[::n]
