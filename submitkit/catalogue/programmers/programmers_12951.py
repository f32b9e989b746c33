"""JadenCase 문자열 만들기"""

import re
from random import Random
from string import ascii_letters, digits

from submitkit.catalogue import X

MAX_SIZE = 20


def describe(x: X) -> None:
    s = x.word((1, 200), ascii_letters + digits + " ")
    x.build(words_and_spaces, always=True)
    assert all(re.fullmatch("[0-9]?[A-Za-z]+", word) for word in s.split())


def words_and_spaces(rng: Random, s: str) -> str:
    """Spaces may come in a row, and at either end."""
    text = "".join(rng.choice(ascii_letters) if rng.randrange(4) < 3 else " " for _ in s)
    words = text.split(" ")
    for i, word in enumerate(words):
        if len(word) > 1 and rng.randrange(3) == 2:
            words[i] = rng.choice(digits) + word[1:]
    return " ".join(words)


def solution(s: str) -> str:
    """To split at every single space keeps them all."""
    return " ".join(word.capitalize() for word in s.split(" "))
