"""110 옮기기"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 20


def describe(x: X) -> None:
    s = x.words((1, 1_000_000), (1, 1_000_000, 1_000_000), "01")
    x.build(mostly_ones, deeply_nested)


def mostly_ones(rng: Random, s: list[str]) -> list[str]:
    return ["".join(rng.choices("110", k=len(word))) for word in s]


def deeply_nested(rng: Random, s: list[str]) -> list[str]:
    """Taking out one 110 brings the next one together."""
    return [("0" * (len(word) // 3)).rjust(len(word), "1") for word in s]


def solution(s: list[str]) -> list[str]:
    return [smallest(word) for word in s]


def smallest(word: str) -> str:
    """Take out every 110, and put them all back after the last zero that is left."""
    kept: list[str] = []
    ones = taken = 0  # The ones at the end are only counted.
    for digit in word:
        if digit == "1":
            ones += 1
        elif ones >= 2:
            ones -= 2
            taken += 1
        else:
            kept.append("1" * ones + "0")
            ones = 0
    return "".join(kept) + "110" * taken + "1" * ones
