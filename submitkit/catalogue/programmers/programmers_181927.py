"""마지막 두 원소"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    num_list = x.ints((2, 10), 1, 9)


def solution(num_list: list[int]) -> list[int]:
    before, last = num_list[-2:]
    return [*num_list, last - before if last > before else 2 * last]
