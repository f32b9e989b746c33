"""원하는 문자열 찾기"""

from random import Random
from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 100_000), ascii_letters)
    pat = x.word((1, 300), ascii_letters)
    x.build(a_piece_in_any_case, two_letters)


def a_piece_in_any_case(rng: Random, myString: str, pat: str) -> tuple[str, str]:
    """The pattern is cut from the string, and some of its letters change case."""
    start = rng.randrange(len(myString))
    piece = myString[start : start + len(pat)]
    return myString, "".join(rng.choice([letter, letter.swapcase()]) for letter in piece)


def two_letters(rng: Random, myString: str, pat: str) -> tuple[str, str]:
    """With so few letters, many matches break off part of the way."""
    text, short = ("".join(rng.choices("abAB", k=len(word))) for word in (myString, pat[:4]))
    return text, short


def solution(myString: str, pat: str) -> int:
    return int(pat.lower() in myString.lower())
