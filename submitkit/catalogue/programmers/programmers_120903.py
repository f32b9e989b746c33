"""배열의 유사도"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    s1 = x.words((1, 100), (1, 10), ascii_lowercase, distinct=True)
    s2 = x.words((1, 100), (1, 10), ascii_lowercase, distinct=True)
    x.build(shared_words)


def shared_words(rng: Random, s1: list[str], s2: list[str]) -> tuple[list[str], list[str]]:
    """The second list takes some words of the first, and some of their beginnings."""
    pool = list(dict.fromkeys([*s1, *(word[:-1] or word for word in s1), *s2]))
    return s1, rng.sample(pool, len(s2))


def solution(s1: list[str], s2: list[str]) -> int:
    return len(set(s1) & set(s2))
