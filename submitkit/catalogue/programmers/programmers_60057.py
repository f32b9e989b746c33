"""문자열 압축"""

from itertools import groupby
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

MAX_SIZE = 40


def describe(x: X) -> None:
    x.word((1, 1000), ascii_lowercase)
    x.build(repeated_pieces, two_equal_halves)


def repeated_pieces(rng: Random, s: str) -> str:
    """Some counts have two or three digits."""
    unit = rng.randint(1, 4)
    text = ""
    while len(text) < len(s):
        piece = "".join(rng.choices("abc", k=unit))
        text += piece * rng.randint(1, 12 + len(s) // 5)
    return text[: len(s)]


def two_equal_halves(rng: Random, s: str) -> str:
    half = s[: len(s) // 2]
    return half + half + s[2 * len(half) :]


def solution(s: str) -> int:
    return min(compressed_length(s, unit) for unit in range(1, len(s) + 1))


def compressed_length(s: str, unit: int) -> int:
    pieces = [s[start : start + unit] for start in range(0, len(s), unit)]
    length = 0
    for piece, run in groupby(pieces):
        count = len(list(run))
        length += len(piece) + (len(str(count)) if count > 1 else 0)
    return length
