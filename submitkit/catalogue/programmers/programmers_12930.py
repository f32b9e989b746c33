"""이상한 문자 만들기"""

from random import Random
from string import ascii_letters

from submitkit.catalogue import X

MAX_SIZE = 20


def describe(x: X) -> None:
    # The statement gives no bound, and does not rule out spaces at the ends.
    s = x.word((1, 1000), ascii_letters + " ")
    x.build(many_spaces)
    assert s.strip(), "there must be at least one word"


def many_spaces(rng: Random, s: str) -> str:
    return "".join(rng.choice([letter, letter, " "]) for letter in s)


def solution(s: str) -> str:
    """Splitting at each single space keeps the runs of spaces."""
    return " ".join(alternated(word) for word in s.split(" "))


def alternated(word: str) -> str:
    return "".join(letter.lower() if i % 2 else letter.upper() for i, letter in enumerate(word))
