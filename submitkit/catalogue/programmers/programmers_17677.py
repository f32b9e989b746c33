"""[1차] 뉴스 클러스터링"""

from collections import Counter
from random import Random
from string import ascii_letters, ascii_lowercase, digits, punctuation

from submitkit.catalogue import X

MAX_SIZE = 20

# The statement does not list the special characters, so these are the ASCII ones.
NOT_LETTERS = " " + digits + punctuation


def describe(x: X) -> None:
    x.word((2, 1000), ascii_letters + NOT_LETTERS)
    x.word((2, 1000), ascii_letters + NOT_LETTERS)
    x.build(few_different_characters, a_copy_with_some_changes)


def few_different_characters(rng: Random, str1: str, str2: str) -> tuple[str, str]:
    letters = "".join(rng.sample(ascii_lowercase, 2))
    characters = letters + letters.upper() + rng.choice(NOT_LETTERS)
    first, second = ("".join(rng.choices(characters, k=len(text))) for text in (str1, str2))
    return first, second


def a_copy_with_some_changes(rng: Random, str1: str, str2: str) -> tuple[str, str]:
    changed = [rng.choice([old, old.swapcase(), rng.choice(ascii_letters)]) for old in str1]
    return str1, "".join(changed)


def solution(str1: str, str2: str) -> int:
    """Counters are multisets: & takes the lower of two counts, and | the higher."""
    first, second = letter_pairs(str1), letter_pairs(str2)
    shared, union = (first & second).total(), (first | second).total()
    return 65536 * shared // union if union else 65536


def letter_pairs(text: str) -> Counter[str]:
    pairs = (a + b for a, b in zip(text, text[1:]))
    return Counter(pair.lower() for pair in pairs if pair.isalpha())
