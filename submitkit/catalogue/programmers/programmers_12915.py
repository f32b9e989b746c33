"""문자열 내 마음대로 정렬하기"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.argument(2)
    n = x.size(0, 99)
    x.argument(1)
    x.words((1, 50), (n + 1, 100), ascii_lowercase)
    x.build(many_ties)


def many_ties(rng: Random, strings: list[str], n: int) -> tuple[list[str], int]:
    letters = rng.sample(ascii_lowercase, 2)
    return ["".join(rng.choices(letters, k=len(word))) for word in strings], rng.randint(0, n)


def solution(strings: list[str], n: int) -> list[str]:
    return sorted(strings, key=lambda word: (word[n], word))
