"""상담원 인원"""

from heapq import heapreplace
from itertools import combinations, pairwise
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 30

Requests = list[list[int]]


def describe(x: X) -> None:
    k = x.int(1, 5)
    x.size(k, 20)
    for _ in x.rows((3, 300)):
        x.int(1, 1000, distinct=True, order="rising")
        x.int(1, 100)
        x.int(1, k)
    x.build(a_rush, short_and_long_requests, one_long_queue)


def a_rush(rng: Random, k: int, n: int, reqs: Requests) -> tuple[int, int, Requests]:
    """The requests come close together, and there are too few mentors for them."""
    times = sorted(rng.sample(range(1, 3 * len(reqs) + 1), len(reqs)))
    reqs = [[time, rng.randint(1, 100), rng.randint(1, k)] for time in times]
    return k, min(n, k + len(reqs) // 3), reqs


def short_and_long_requests(
    rng: Random, k: int, n: int, reqs: Requests
) -> tuple[int, int, Requests]:
    """Two kinds compete for mentors, and a later mentor may save more than an earlier one."""
    lengths = [*range(1, 11), *range(91, 101)]
    reqs = [[time, rng.choice(lengths), rng.randint(1, 2)] for time in range(1, len(reqs) + 1)]
    return 2, min(20, 4 + rng.randrange(len(reqs) // 3)), reqs


def one_long_queue(rng: Random, k: int, n: int, reqs: Requests) -> tuple[int, int, Requests]:
    """Everyone needs a long time with the same mentor, so the total wait is near its highest."""
    kind = rng.randint(1, k)
    return k, k, [[time, rng.randint(90, 100), kind] for time, _, _ in reqs]


def solution(k: int, n: int, reqs: Requests) -> int:
    """Find each kind's wait for each number of mentors, then try every way to split them."""
    waits = [
        {mentors: total_wait(reqs, kind, mentors) for mentors in range(1, n + 1)}
        for kind in range(1, k + 1)
    ]
    splits = (pairwise([0, *cuts, n]) for cuts in combinations(range(1, n), k - 1))
    return min(
        sum(wait[end - start] for wait, (start, end) in zip(waits, split)) for split in splits
    )


def total_wait(reqs: Requests, kind: int, mentors: int) -> int:
    free_at, total = [0] * mentors, 0
    for asked, length, wanted in reqs:
        if wanted == kind:
            start = max(asked, free_at[0])
            total += start - asked
            heapreplace(free_at, start + length)
    return total
