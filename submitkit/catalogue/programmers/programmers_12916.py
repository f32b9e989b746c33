"""문자열 내 p와 y의 개수"""

from random import Random
from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.word((1, 50), ascii_letters)
    x.build(mostly_p_and_y)


def mostly_p_and_y(rng: Random, s: str) -> str:
    return "".join(rng.choice("pPyY" + letter) for letter in s)


def solution(s: str) -> bool:
    letters = s.lower()
    return letters.count("p") == letters.count("y")
