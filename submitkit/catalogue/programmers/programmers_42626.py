"""더 맵게"""

from heapq import heapify, heappop, heapreplace
from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True
UNNOTICED = "WA"


def describe(x: X) -> None:
    x.ints((2, 1_000_000), 0, 1_000_000)
    x.int(0, 1_000_000_000)
    x.build(mild_foods)


def mild_foods(rng: Random, scoville: list[int], K: int) -> tuple[list[int], int]:
    """Small numbers often meet the goal exactly, or only with the last mix."""
    return rng.choices(range(10), k=len(scoville)), rng.randint(0, 10 * len(scoville))


def solution(scoville: list[int], K: int) -> int:
    """A heap keeps the mildest food on top."""
    foods = scoville.copy()
    heapify(foods)
    while foods[0] < K:
        if len(foods) == 1:
            return -1
        mildest = heappop(foods)
        heapreplace(foods, mildest + 2 * foods[0])
    return len(scoville) - len(foods)
