"""부분 문자열"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    str1 = x.word((1, 20), ascii_lowercase)
    str2 = x.word((len(str1), 20), ascii_lowercase)
    x.build(a_piece, two_letters)


def a_piece(rng: Random, str1: str, str2: str) -> tuple[str, str]:
    """The first string is cut from the second."""
    start = rng.randint(0, len(str2) - len(str1))
    return str2[start : start + len(str1)], str2


def two_letters(rng: Random, str1: str, str2: str) -> tuple[str, str]:
    """With so few letters, many matches break off part of the way."""
    return "".join(rng.choices("ab", k=len(str1))), "".join(rng.choices("ab", k=len(str2)))


def solution(str1: str, str2: str) -> int:
    return int(str1 in str2)
