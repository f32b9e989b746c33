"""A로 B 만들기"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    before = x.word((1, 999), ascii_lowercase)
    after = x.word(len(before), ascii_lowercase)
    x.build(an_anagram, other_counts)


def an_anagram(rng: Random, before: str, after: str) -> tuple[str, str]:
    """The second word is the first, shuffled."""
    return before, "".join(rng.sample(before, len(before)))


def other_counts(rng: Random, before: str, after: str) -> tuple[str, str]:
    """Both words have the same letters, but one is repeated in place of another."""
    shared = before[1:] or before
    first, second = (list(before[1:] + rng.choice(shared)) for _ in range(2))
    rng.shuffle(second)
    return "".join(first), "".join(second)


def solution(before: str, after: str) -> int:
    return int(sorted(before) == sorted(after))
