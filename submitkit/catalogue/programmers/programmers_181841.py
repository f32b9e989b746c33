"""꼬리 문자열"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement names no alphabet, and its examples are in lower case.
    str_list = x.words((2, 10), (1, 10), ascii_lowercase)
    ex = x.word((1, 5), ascii_lowercase)
    x.build(two_letters)


def two_letters(rng: Random, str_list: list[str], ex: str) -> tuple[list[str], str]:
    """With so few letters, many words hold the excluded one, or nearly do."""
    words = ["".join(rng.choices("ab", k=len(word))) for word in [ex, *str_list]]
    return words[1:], words[0]


def solution(str_list: list[str], ex: str) -> str:
    return "".join(word for word in str_list if ex not in word)
