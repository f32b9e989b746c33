"""문자열 정수의 합"""

from string import digits

from submitkit.catalogue import X


def describe(x: X) -> None:
    num_str = x.word((3, 100), digits)


def solution(num_str: str) -> int:
    return sum(map(int, num_str))
