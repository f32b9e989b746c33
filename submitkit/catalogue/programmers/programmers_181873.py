"""특정한 문자를 대문자로 바꾸기"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 1000), ascii_lowercase)
    alp = x.word(1, ascii_lowercase)
    x.build(a_frequent_letter)


def a_frequent_letter(rng: Random, my_string: str, alp: str) -> tuple[str, str]:
    """About half of the letters change."""
    return "".join(rng.choice([letter, alp]) for letter in my_string), alp


def solution(my_string: str, alp: str) -> str:
    return my_string.replace(alp, alp.upper())
