"""순서 바꾸기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    num_list = x.ints((2, 30), 1, 9)
    n = x.int(1, len(num_list))


def solution(num_list: list[int], n: int) -> list[int]:
    return num_list[n:] + num_list[:n]
