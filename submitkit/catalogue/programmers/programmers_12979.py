"""기지국 설치"""

from itertools import accumulate
from math import ceil
from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True
UNNOTICED = "TLE"
MAX_SIZE = 40

Street = tuple[int, list[int], int]


def describe(x: X) -> None:
    n = x.size(1, 200_000_000)
    # The list names the buildings that have a station, so none comes twice.
    x.ints((1, min(n, 10_000)), 1, n, distinct=True, order="rising")
    # As a size, the reach is short in small inputs, which would else need no new station.
    x.size(1, 10_000)
    x.build(wide_gaps, gaps_that_just_fit, the_shortest_reach, one_long_gap)


def wide_gaps(rng: Random, n: int, stations: list[int], w: int) -> Street:
    return n, sorted(rng.sample(stations, 1 + len(stations) // 4)), 1 + w // 10


def gaps_that_just_fit(rng: Random, n: int, stations: list[int], w: int) -> Street:
    """Each gap is within one building of what some new stations cover."""
    w = 1 + w // 10
    steps = [rng.randint(1, 4) * (2 * w + 1) + rng.randint(-1, 1) for _ in range(len(stations) + 1)]
    *places, end = accumulate(steps)
    return end - w - 1, [max(1, place - w) for place in places], w


def the_shortest_reach(rng: Random, n: int, stations: list[int], w: int) -> Street:
    """The answer is as high as it can be."""
    return n, stations, 1


def one_long_gap(rng: Random, n: int, stations: list[int], w: int) -> Street:
    """Its last building needs a station of its own, which a 32-bit float does not see."""
    w = 1 + w // 10
    spare = (n - w - 2) % (2 * w + 1)
    return max(1, n - spare), [1], w


def solution(n: int, stations: list[int], w: int) -> int:
    """Each gap between the stations' ranges is filled on its own."""
    gaps = []
    covered = 0
    for station in stations:
        gaps.append(station - w - 1 - covered)
        covered = station + w
    gaps.append(n - covered)
    return sum(ceil(gap / (2 * w + 1)) for gap in gaps if gap > 0)
