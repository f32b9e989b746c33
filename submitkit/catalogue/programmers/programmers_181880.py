"""1로 만들기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    num_list = x.ints((3, 15), 1, 30)


def solution(num_list: list[int]) -> int:
    """Each step drops one binary digit."""
    return sum(number.bit_length() - 1 for number in num_list)
