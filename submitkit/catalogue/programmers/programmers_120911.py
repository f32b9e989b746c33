"""문자열 정렬하기 (2)"""

from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 99), ascii_letters)


def solution(my_string: str) -> str:
    return "".join(sorted(my_string.lower()))
