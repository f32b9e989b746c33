"""한 번만 등장한 문자"""

from string import ascii_lowercase

from submitkit.catalogue import X

MAX_SIZE = 30


def describe(x: X) -> None:
    s = x.word((1, 999), ascii_lowercase)


def solution(s: str) -> str:
    return "".join(letter for letter in ascii_lowercase if s.count(letter) == 1)
