"""문자열을 정수로 변환하기"""

from string import digits

from submitkit.catalogue import X


def describe(x: X) -> None:
    n_str = x.word((1, 5), digits)


def solution(n_str: str) -> int:
    return int(n_str)
