"""rny_string"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    rny_string = x.word((1, 100), ascii_lowercase)
    x.build(look_alikes)


def look_alikes(rng: Random, rny_string: str) -> str:
    """Most letters are m, r or n."""
    return "".join(rng.choice(["m", "r", "n", letter]) for letter in rny_string)


def solution(rny_string: str) -> str:
    return rny_string.replace("m", "rn")
