"""부분 문자열인지 확인하기"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 100), ascii_lowercase)
    target = x.word((1, 100), ascii_lowercase)
    x.build(a_piece, two_letters)


def a_piece(rng: Random, my_string: str, target: str) -> tuple[str, str]:
    """The target is cut from the string."""
    start = rng.randrange(len(my_string))
    return my_string, my_string[start : start + len(target)]


def two_letters(rng: Random, my_string: str, target: str) -> tuple[str, str]:
    """With so few letters, many matches break off part of the way."""
    text, short = ("".join(rng.choices("ab", k=len(word))) for word in (my_string, target[:4]))
    return text, short


def solution(my_string: str, target: str) -> int:
    return int(target in my_string)
