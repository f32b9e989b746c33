"""ad 제거하기"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    words = x.words((1, 1000), (1, 20), ascii_lowercase)
    x.build(few_letters)


def few_letters(rng: Random, strArr: list[str]) -> list[str]:
    """Many words hold "ad", and many others hold both of its letters."""
    return ["".join(rng.choices("adn", k=len(word))) for word in strArr]


def solution(strArr: list[str]) -> list[str]:
    return [word for word in strArr if "ad" not in word]
