"""배열 뒤집기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    num_list = x.ints((1, 1000), 0, 1000)


def solution(num_list: list[int]) -> list[int]:
    return num_list[::-1]
