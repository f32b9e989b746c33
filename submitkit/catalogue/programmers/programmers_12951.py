"""JadenCase 문자열 만들기"""

import re
from random import Random
from string import ascii_letters, digits

from submitkit.catalogue import X

MAX_SIZE = 20


def describe(x: X) -> None:
    s = x.word((1, 200), ascii_letters + digits + " ")
    x.build(words_and_spaces, a_few_long_words, one_word, long_runs_of_spaces, always=True)
    assert all(re.fullmatch("[0-9]?[A-Za-z]+", word) for word in s.split()), (
        "a word must have a letter, and only its first character may be a digit"
    )


def words_and_spaces(rng: Random, s: str) -> str:
    """Spaces may come in a row, and at either end."""
    text = "".join(rng.choice(ascii_letters) if rng.randrange(4) < 3 else " " for _ in s)
    return with_some_digits(rng, text)


def a_few_long_words(rng: Random, s: str) -> str:
    letters = rng.choices(ascii_letters, k=len(s))
    for place in rng.choices(range(len(s)), k=rng.randint(0, 3)):
        letters[place] = " "
    return with_some_digits(rng, "".join(letters))


def one_word(rng: Random, s: str) -> str:
    return with_some_digits(rng, "".join(rng.choices(ascii_letters, k=len(s))))


def long_runs_of_spaces(rng: Random, s: str) -> str:
    start = rng.randint(0, len(s) // 2)
    word = one_word(rng, s[: max(1, len(s) // 10)])
    return (" " * start + word).ljust(len(s))


def with_some_digits(rng: Random, text: str) -> str:
    words = text.split(" ")
    for i, word in enumerate(words):
        if len(word) > 1 and rng.randrange(3) == 2:
            words[i] = rng.choice(digits) + word[1:]
    return " ".join(words)


def solution(s: str) -> str:
    """To split at every single space keeps them all."""
    return " ".join(word.capitalize() for word in s.split(" "))
