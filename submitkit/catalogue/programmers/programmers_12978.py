"""배달"""

from math import inf
from random import Random

from submitkit.catalogue import X

Roads = list[list[int]]


def describe(x: X) -> None:
    # There is at least one road, and it joins two different villages.
    n = x.size(2, 50)
    for a, b in x.edges(n, (n - 1, 2000), connected=True, loops=False):
        x.unique(min(a, b), max(a, b), x.int(1, 10_000))
    x.int(1, 500_000)
    x.build(short_roads, a_line_of_long_roads)


def short_roads(rng: Random, n: int, road: Roads, k: int) -> tuple[int, Roads, int]:
    """Many villages are about as far away as the limit."""
    timed = [[a, b, rng.randint(1, 9)] for a, b, _ in road]
    different = {(min(a, b), max(a, b), time): [a, b, time] for a, b, time in timed}
    return n, list(different.values()), rng.randint(1, 12)


def a_line_of_long_roads(rng: Random, n: int, road: Roads, k: int) -> tuple[int, Roads, int]:
    """The limit is just enough for the last village but one."""
    line = [1, *rng.sample(range(2, n + 1), n - 1)]
    road = [[a, b, rng.randint(9000, 10_000)] for a, b in zip(line, line[1:])]
    limit = sum(time for _, _, time in road[:-1])
    return n, rng.sample(road, n - 1), max(1, limit)


def solution(N: int, road: Roads, K: int) -> int:
    """Bellman-Ford: each pass finds the best routes that have one more road."""
    times = dict.fromkeys(range(1, N + 1), inf)
    times[1] = 0
    for _ in range(N - 1):
        for a, b, time in road:
            times[a] = min(times[a], times[b] + time)
            times[b] = min(times[b], times[a] + time)
    return sum(time <= K for time in times.values())
