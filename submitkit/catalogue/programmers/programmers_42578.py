"""의상"""

from collections import Counter
from math import prod
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

LETTERS = ascii_lowercase + "_"

Clothes = list[list[str]]


def describe(x: X) -> None:
    for _ in x.rows((1, 30)):
        x.unique(x.word((1, 20), LETTERS))
        x.word((1, 20), LETTERS)
    x.build(shared_kinds)


def shared_kinds(rng: Random, clothes: Clothes) -> Clothes:
    kinds = [kind for _, kind in clothes[: rng.randint(1, 5)]]
    return [[name, rng.choice(kinds)] for name, _ in clothes]


def solution(clothes: Clothes) -> int:
    """Of each kind she wears one item or none, but she cannot wear nothing at all."""
    counts = Counter(kind for _, kind in clothes)
    return prod(count + 1 for count in counts.values()) - 1
