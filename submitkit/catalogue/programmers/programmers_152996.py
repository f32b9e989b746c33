"""시소 짝꿍"""

from collections import Counter
from math import comb
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.ints((2, 100_000), 100, 1000)
    x.build(weights_in_simple_ratios)


def weights_in_simple_ratios(rng: Random, weights: list[int]) -> list[int]:
    """Some are off by one, which a rounded division does not notice."""
    unit = rng.randint(34, 111)
    return [unit * rng.choice([3, 4, 6, 8, 9]) + rng.choice([0, 0, 0, 1]) for _ in weights]


def solution(weights: list[int]) -> int:
    """Count people by weight, then pair each weight with itself and with its heavier partners."""
    counts, pairs = Counter(weights), 0
    for weight, count in counts.items():
        pairs += comb(count, 2)
        for near, far in (2, 3), (2, 4), (3, 4):
            if weight * far % near == 0:
                pairs += count * counts[weight * far // near]
    return pairs
