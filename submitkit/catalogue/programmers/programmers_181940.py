"""문자열 곱하기"""

from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 100), ascii_lowercase)
    k = x.size(1, 100)


def solution(my_string: str, k: int) -> str:
    return my_string * k
