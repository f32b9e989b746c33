"""세로 읽기"""

from string import ascii_lowercase

from submitkit.catalogue import X

MAX_SIZE = 24


def describe(x: X) -> None:
    my_string = x.word((1, 1000), ascii_lowercase)
    length = len(my_string)
    m = x.pick([width for width in range(1, length + 1) if length % width == 0])
    c = x.int(1, m)


def solution(my_string: str, m: int, c: int) -> str:
    return my_string[c - 1 :: m]
