"""[3차] 자동완성"""

from itertools import pairwise
from math import isqrt
from os.path import commonprefix
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

MOST_LETTERS = 1_000_000


def describe(x: X) -> None:
    for _ in x.rows((2, 100_000)):
        x.unique(x.word((1, MOST_LETTERS - 1, MOST_LETTERS), ascii_lowercase))
    x.build(shared_beginnings, each_word_begins_the_next, two_long_words)


def shared_beginnings(rng: Random, words: list[str]) -> list[str]:
    for i in range(1, len(words)):
        start = words[rng.randrange(i)][: rng.randint(0, len(words[i]))]
        words[i] = start + words[i][len(start) :]
    return list(dict.fromkeys(words))


def each_word_begins_the_next(rng: Random, words: list[str]) -> list[str]:
    text = "".join(words)
    longest = max(2, isqrt(2 * len(text)) - 1)
    return [text[:length] for length in rng.sample(range(1, longest + 1), longest)]


def two_long_words(rng: Random, words: list[str]) -> list[str]:
    text = "".join(words)
    start = text[: len(text) // 2 - 1]
    return [start + letter for letter in rng.sample(ascii_lowercase, 2)]


def solution(words: list[str]) -> int:
    """In sorted order, a word shares its longest beginning with one of its two neighbours."""
    words = sorted(words)
    shared = [0, *(len(commonprefix(pair)) for pair in pairwise(words)), 0]
    return sum(min(len(word), max(shared[i], shared[i + 1]) + 1) for i, word in enumerate(words))
