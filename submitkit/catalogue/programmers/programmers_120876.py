"""겹치는 선분의 길이"""

from collections import Counter
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    for _ in x.rows(3):
        start = x.int(-100, 99)
        end = x.int(start + 1, 100)
    x.build(close_ends)


def close_ends(rng: Random, lines: list[list[int]]) -> list[list[int]]:
    """The ends are drawn from five points, so segments touch and coincide."""
    points = rng.sample(range(-100, 101), 5)
    return [sorted(rng.sample(points, 2)) for _ in lines]


def solution(lines: list[list[int]]) -> int:
    """Count how often each unit of length is covered."""
    covers = Counter(unit for start, end in lines for unit in range(start, end))
    return sum(count >= 2 for count in covers.values())
