"""x 사이의 개수"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 100_000), ascii_lowercase)
    x.build(many_separators)


def many_separators(rng: Random, myString: str) -> str:
    """The pieces are short, and often empty."""
    return "".join(rng.choices("xo", k=len(myString)))


def solution(myString: str) -> list[int]:
    return [len(piece) for piece in myString.split("x")]
