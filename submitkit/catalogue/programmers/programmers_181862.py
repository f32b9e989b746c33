"""세 개의 구분자"""

import re
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_str = x.word((1, 1_000_000), ascii_lowercase)
    x.build(many_separators, only_separators)


def many_separators(rng: Random, myStr: str) -> str:
    """About half of the letters are separators."""
    return "".join(rng.choices("abcdez", k=len(myStr)))


def only_separators(rng: Random, myStr: str) -> str:
    """No piece is left."""
    return "".join(rng.choices("abc", k=len(myStr)))


def solution(myStr: str) -> list[str]:
    return re.findall("[^abc]+", myStr) or ["EMPTY"]
