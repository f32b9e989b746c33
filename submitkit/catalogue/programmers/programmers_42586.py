"""기능개발"""

from math import ceil
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    progresses = x.ints((1, 100), 1, 99)
    x.ints(len(progresses), 1, 100)
    x.build(slow_work)


def slow_work(rng: Random, progresses: list[int], speeds: list[int]) -> tuple[list[int], list[int]]:
    """Tasks take many days, and some end on the same day only by rounding up."""
    return progresses, [rng.randint(1, 5) for _ in speeds]


def solution(progresses: list[int], speeds: list[int]) -> list[int]:
    """A feature starts a new release if it takes longer than all those before it."""
    releases = []
    release_day = 0
    for progress, speed in zip(progresses, speeds):
        days = ceil((100 - progress) / speed)
        if days > release_day:
            release_day = days
            releases.append(0)
        releases[-1] += 1
    return releases
