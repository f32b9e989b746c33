"""공백으로 구분하기 2"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 1000), ascii_lowercase + " ")
    x.build(many_spaces)
    assert my_string.strip(), "there must be at least one word"


def many_spaces(rng: Random, my_string: str) -> str:
    """Runs of spaces stand between the words, and at the ends."""
    return "".join(rng.choice([letter, " "]) for letter in my_string)


def solution(my_string: str) -> list[str]:
    return my_string.split()
