"""홀수 vs 짝수"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    num_list = x.ints((5, 50), -9, 9)


def solution(num_list: list[int]) -> int:
    return max(sum(num_list[::2]), sum(num_list[1::2]))
