"""문자열 나누기"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

MAX_SIZE = 20


def describe(x: X) -> None:
    x.word((1, 10_000), ascii_lowercase)
    x.build(few_different_letters)


def few_different_letters(rng: Random, s: str) -> str:
    letters = rng.sample(ascii_lowercase, rng.randint(2, 3))
    return "".join(rng.choices(letters, k=len(s)))


def solution(s: str) -> int:
    """A piece starts whenever the first letter of the last one has lost its lead."""
    pieces, lead, first = 0, 0, ""
    for letter in s:
        if lead == 0:
            pieces += 1
            first = letter
        lead += 1 if letter == first else -1
    return pieces
