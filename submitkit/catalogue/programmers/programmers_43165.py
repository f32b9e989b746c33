"""타겟 넘버"""

from collections import Counter
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.ints((2, 20), 1, 50)
    x.int(1, 1000)
    x.build(a_target_within_reach, many_ways)


def a_target_within_reach(rng: Random, numbers: list[int], target: int) -> tuple[list[int], int]:
    total = sum(rng.choice([number, -number]) for number in numbers)
    return numbers, abs(total) or sum(numbers)


def many_ways(rng: Random, numbers: list[int], target: int) -> tuple[list[int], int]:
    return a_target_within_reach(rng, [rng.randint(1, 4) for _ in numbers], target)


def solution(numbers: list[int], target: int) -> int:
    """Count the ways to reach each total, one number at a time."""
    ways = Counter([0])
    for number in numbers:
        before, ways = ways, Counter()
        for total, count in before.items():
            ways[total + number] += count
            ways[total - number] += count
    return ways[target]
