"""대문자와 소문자"""

from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 1000), ascii_letters)


def solution(my_string: str) -> str:
    return my_string.swapcase()
