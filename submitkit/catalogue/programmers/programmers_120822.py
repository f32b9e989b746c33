"""문자열 뒤집기"""

from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement names no alphabet.
    my_string = x.word((1, 1000), ascii_letters)


def solution(my_string: str) -> str:
    return my_string[::-1]
