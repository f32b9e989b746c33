"""특정 문자열로 끝나는 가장 긴 부분 문자열 찾기"""

from random import Random
from string import ascii_letters

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    my_string = x.word((5, 20), ascii_letters)
    pat = x.word((1, 5), ascii_letters)
    x.build(a_piece, a_piece_that_repeats, always=True)
    assert pat in my_string, "pat must be a substring of myString"


def a_piece(rng: Random, myString: str, pat: str) -> tuple[str, str]:
    """The pattern is cut from the string."""
    start = rng.randint(0, len(myString) - len(pat))
    return myString, myString[start : start + len(pat)]


def a_piece_that_repeats(rng: Random, myString: str, pat: str) -> tuple[str, str]:
    """The string has one letter in both cases, so matches repeat and overlap."""
    return a_piece(rng, "".join(rng.choices("aA", k=len(myString))), pat)


def solution(myString: str, pat: str) -> str:
    return myString[: myString.rindex(pat) + len(pat)]
