"""A 강조하기"""

from random import Random
from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement says letters, but an example has a space.
    my_string = x.word((1, 20), ascii_letters + " ")
    x.build(both_cases_of_a)


def both_cases_of_a(rng: Random, myString: str) -> str:
    """Most letters are a or A."""
    return "".join(rng.choice([letter, "a", "A"]) for letter in myString)


def solution(myString: str) -> str:
    return myString.lower().replace("a", "A")
