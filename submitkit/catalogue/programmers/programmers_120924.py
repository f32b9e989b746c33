"""다음에 올 숫자"""

from itertools import pairwise
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    common = x.ints((3, 999), -999, 1999)
    x.build(an_arithmetic_sequence, a_geometric_sequence, always=True)
    pairs, (first, second) = list(pairwise(common)), common[:2]
    is_arithmetic = all(b - a == second - first for a, b in pairs)
    assert (
        is_arithmetic or first and second and all(b == a * (second // first) for a, b in pairs)
    ), "common must be arithmetic, or geometric with a nonzero whole ratio"


def an_arithmetic_sequence(rng: Random, common: list[int]) -> list[int]:
    """Any difference for which all terms fit."""
    steps = len(common) - 1
    step = rng.randint(0, 2998 // steps)
    first = rng.randint(-999, 1999 - step * steps)
    terms = [first + step * i for i in range(len(common))]
    return rng.choice([terms, terms[::-1]])


def a_geometric_sequence(rng: Random, common: list[int]) -> list[int]:
    """Any whole ratio for which all terms fit, in half of all cases with fewer terms."""
    count = rng.choice([len(common), (len(common) + 3) // 2])
    ratio = rng.choice([r for r in range(-44, 45) if r and abs(r) ** (count - 1) < 2000])
    powers = [ratio**i for i in range(count)]
    low, high = min(powers), max(powers)
    firsts = [a for a in range(-999, 2000) if -1000 < a * low < 2000 and -1000 < a * high < 2000]
    first = rng.choice([a for a in firsts if a])
    return [first * power for power in powers]


def solution(common: list[int]) -> int:
    a, b, c = common[-3:]
    return c + (c - b) if c - b == b - a else c * (c // b)
