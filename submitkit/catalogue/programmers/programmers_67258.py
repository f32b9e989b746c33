"""보석 쇼핑"""

from collections import Counter
from math import isqrt
from random import Random
from string import ascii_uppercase

from submitkit.catalogue import X

EFFICIENCY_TEST = True
MAX_SIZE = 20


def describe(x: X) -> None:
    x.words((1, 100_000), (1, 10), ascii_uppercase)
    x.build(a_few_kinds, many_kinds_twice_over, one_rare_gem)


def a_few_kinds(rng: Random, gems: list[str]) -> list[str]:
    return rng.choices(gems[: isqrt(len(gems)) + 1], k=len(gems))


def many_kinds_twice_over(rng: Random, gems: list[str]) -> list[str]:
    """Very many long stretches hold every kind."""
    half = (len(gems) + 1) // 2
    return (gems[:half] * 2)[: len(gems)]


def one_rare_gem(rng: Random, gems: list[str]) -> list[str]:
    shelf = a_few_kinds(rng, gems)
    shelf[rng.randrange(len(shelf))] = gems[-1]
    return shelf


def solution(gems: list[str]) -> list[int]:
    """Move the end of a window on, and drop from its start each gem that it holds twice."""
    kinds = len(set(gems))
    window: Counter[str] = Counter()
    best = [1, len(gems)]
    start = 0
    for end, gem in enumerate(gems):
        window[gem] += 1
        while window[gems[start]] > 1:
            window[gems[start]] -= 1
            start += 1
        if len(window) == kinds and end - start < best[1] - best[0]:
            best = [start + 1, end + 1]
    return best
