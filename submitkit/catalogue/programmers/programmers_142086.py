"""가장 가까운 같은 글자"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.word((1, 10_000), ascii_lowercase)
    x.build(letters_far_apart)


def letters_far_apart(rng: Random, s: str) -> str:
    """A few letters stand at both ends, and one other fills the rest."""
    filler, *others = rng.sample(ascii_lowercase, 26)
    ends = "".join(others[: len(s) // 3])
    return ends + filler * (len(s) - 2 * len(ends)) + ends[::-1]


def solution(s: str) -> list[int]:
    last_seen: dict[str, int] = {}
    distances = []
    for index, letter in enumerate(s):
        distances.append(index - last_seen[letter] if letter in last_seen else -1)
        last_seen[letter] = index
    return distances
