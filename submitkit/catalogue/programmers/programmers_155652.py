"""둘만의 암호"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.argument(2)
    skip = x.word((1, 10), ascii_lowercase)
    x.argument(1)
    x.word((5, 50), letters_without(skip))
    x.argument(3)
    x.int(1, 20)
    x.build(twice_past_the_end)


def twice_past_the_end(rng: Random, s: str, skip: str, index: int) -> tuple[str, str, int]:
    """So many letters are skipped that the index may be more than a whole round."""
    skip = "".join(rng.sample(ascii_lowercase, rng.randint(7, 10)))
    return "".join(rng.choices(letters_without(skip), k=len(s))), skip, rng.randint(16, 20)


def letters_without(skip: str) -> str:
    return "".join(letter for letter in ascii_lowercase if letter not in skip)


def solution(s: str, skip: str, index: int) -> str:
    alphabet = letters_without(skip)
    return "".join(alphabet[(alphabet.index(letter) + index) % len(alphabet)] for letter in s)
