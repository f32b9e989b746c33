"""기지국 설치"""

from math import ceil
from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True
MAX_SIZE = 40


def describe(x: X) -> None:
    n = x.size(1, 200_000_000)
    # The list names the buildings that have a station, so none comes twice.
    x.ints((1, min(n, 10_000)), 1, n, distinct=True, order="rising")
    # As a size, the reach is wide in large inputs. The judge passes solutions that take one step
    # for each new station.
    x.size(1, 10_000)
    x.build(wide_gaps)


def wide_gaps(rng: Random, n: int, stations: list[int], w: int) -> tuple[int, list[int], int]:
    return n, sorted(rng.sample(stations, 1 + len(stations) // 4)), 1 + w // 10


def solution(n: int, stations: list[int], w: int) -> int:
    """Each gap between the stations' ranges is filled on its own."""
    gaps = []
    covered = 0
    for station in stations:
        gaps.append(station - w - 1 - covered)
        covered = station + w
    gaps.append(n - covered)
    return sum(ceil(gap / (2 * w + 1)) for gap in gaps if gap > 0)
