"""크로아티아 알파벳"""

import re
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

SPECIAL = ["dz=", "c=", "c-", "d-", "lj", "nj", "s=", "z="]


def describe(x: X) -> None:
    word = x.word((1, 100), ascii_lowercase + "-=")
    x.build(without_stray_signs, special_letters_and_their_parts, one_letter_repeated, always=True)
    assert not re.search("(?<![cd])-|(?<![csz])=", word), (
        "- and = may come only as part of a Croatian letter"
    )


def without_stray_signs(rng: Random, text: str) -> str:
    return re.sub("(?<![cd])-|(?<![csz])=", lambda _: rng.choice("cdjlnsz"), text)


def spelt(rng: Random, length: int, letters: list[str]) -> str:
    word = ""
    while len(word) < length:
        word += rng.choice(letters)
    return word[:length]


def special_letters_and_their_parts(rng: Random, text: str) -> str:
    return spelt(rng, len(text.strip()), [*SPECIAL, *"cdjlnsz", "dz", "nljj", "lnjj", "dc=z="])


def one_letter_repeated(rng: Random, text: str) -> str:
    return spelt(rng, len(text.strip()), [rng.choice(SPECIAL)])


def solution(stdin: str) -> str:
    """Read from the left, and take a special letter wherever one starts."""
    return str(len(re.findall("|".join([*SPECIAL, "[a-z]"]), stdin)))
