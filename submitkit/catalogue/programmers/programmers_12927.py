"""야근 지수"""

from heapq import heapify, heapreplace
from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True
UNNOTICED = "WA"
MAX_SIZE = 20


def describe(x: X) -> None:
    x.size(1, 1_000_000)
    x.ints((1, 20_000), 1, 50_000)
    x.build(about_as_much_work_as_time, tasks_of_similar_size)


def about_as_much_work_as_time(rng: Random, n: int, works: list[int]) -> tuple[int, list[int]]:
    most = min(50_000, 2 * n // len(works) + 1)
    return n, [rng.randint(1, most) for _ in works]


def tasks_of_similar_size(rng: Random, n: int, works: list[int]) -> tuple[int, list[int]]:
    most = max(works)
    return n, [rng.randint(max(1, most - 10), most) for _ in works]


def solution(n: int, works: list[int]) -> int:
    """Each hour goes to the largest task that is left."""
    if sum(works) <= n:
        return 0
    negated = [-work for work in works]
    heapify(negated)
    for _ in range(n):
        heapreplace(negated, negated[0] + 1)
    return sum(work * work for work in negated)
