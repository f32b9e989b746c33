"""문자열의 뒤의 n글자"""

from string import ascii_letters, digits

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 1000), ascii_letters + digits)
    n = x.int(1, len(my_string))


def solution(my_string: str, n: int) -> str:
    return my_string[-n:]
