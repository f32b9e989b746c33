"""디스크 컨트롤러"""

from heapq import heappop, heappush
from random import Random

from submitkit.catalogue import X

Jobs = list[list[int]]


def describe(x: X) -> None:
    for _ in x.rows((1, 500)):
        x.int(0, 1000)
        x.int(1, 1000)
    x.build(short_jobs_close_together)


def short_jobs_close_together(rng: Random, jobs: Jobs) -> Jobs:
    """Requests often come together, or just as a job ends, and the disk is sometimes idle."""
    latest = min(1000, 4 * len(jobs))
    return [[rng.randint(0, latest), rng.randint(1, 9)] for _ in jobs]


def solution(jobs: Jobs) -> int:
    """Jobs wait in a heap, with the shortest on top."""
    coming = sorted(jobs, reverse=True)
    waiting: list[tuple[int, int]] = []
    now = total = 0
    while coming or waiting:
        if not waiting:
            now = max(now, coming[-1][0])
        while coming and coming[-1][0] <= now:
            requested, length = coming.pop()
            heappush(waiting, (length, requested))
        length, requested = heappop(waiting)
        now += length
        total += now - requested
    return total // len(jobs)
