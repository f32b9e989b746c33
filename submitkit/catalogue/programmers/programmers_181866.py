"""문자열 잘라서 정렬하기"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 100_000), ascii_lowercase)
    x.build(many_separators)


def many_separators(rng: Random, myString: str) -> str:
    """The pieces are short, and often empty or equal."""
    return "".join(rng.choices("xxabz", k=len(myString)))


def solution(myString: str) -> list[str]:
    return sorted(piece for piece in myString.split("x") if piece)
