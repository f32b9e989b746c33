"""문자열안에 문자열"""

from random import Random
from string import ascii_letters, digits

from submitkit.catalogue import X


def describe(x: X) -> None:
    str1 = x.word((1, 100), ascii_letters + digits)
    str2 = x.word((1, 100), ascii_letters + digits)
    x.build(a_piece, two_letters)


def a_piece(rng: Random, str1: str, str2: str) -> tuple[str, str]:
    """The second string is cut from the first, and may have its case changed."""
    start = rng.randrange(len(str1))
    piece = str1[start : start + len(str2)]
    return str1, rng.choice([piece, piece, piece.swapcase()])


def two_letters(rng: Random, str1: str, str2: str) -> tuple[str, str]:
    """With so few letters, many matches break off part of the way."""
    return "".join(rng.choices("ab", k=len(str1))), "".join(rng.choices("ab", k=len(str2[:4])))


def solution(str1: str, str2: str) -> int:
    return 1 if str2 in str1 else 2
