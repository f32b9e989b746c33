"""뒤에서 5등까지"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    num_list = x.ints((6, 30), 1, 100)


def solution(num_list: list[int]) -> list[int]:
    return sorted(num_list)[:5]
