"""짝지어 제거하기"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

EFFICIENCY_TEST = True
MAX_SIZE = 20


def describe(x: X) -> None:
    x.word((1, 1_000_000), ascii_lowercase)
    x.build(pairs_that_all_vanish, two_letters_swapped, deeply_nested_pairs)


def pairs_that_all_vanish(rng: Random, s: str) -> str:
    letters: list[str] = []
    unmatched: list[str] = []
    for letter in s[: (len(s) + 1) // 2]:
        letters.append(letter)
        unmatched.append(letter)
        while unmatched and rng.randrange(2):
            letters.append(unmatched.pop())
    return "".join(letters + unmatched[::-1])


def two_letters_swapped(rng: Random, s: str) -> str:
    """Each letter still occurs an even number of times."""
    letters = list(pairs_that_all_vanish(rng, s))
    i, j = rng.sample(range(len(letters)), 2)
    letters[i], letters[j] = letters[j], letters[i]
    return "".join(letters)


def deeply_nested_pairs(rng: Random, s: str) -> str:
    """Only one pair can be removed at a time."""
    period = rng.sample(ascii_lowercase, rng.randint(2, 26))
    half = "".join(period[i % len(period)] for i in range((len(s) + 1) // 2))
    return half + half[::-1]


def solution(s: str) -> int:
    """A letter cancels the latest one that is left, if they are equal."""
    left: list[str] = []
    for letter in s:
        if left and left[-1] == letter:
            left.pop()
        else:
            left.append(letter)
    return 0 if left else 1
