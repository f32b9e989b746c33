"""우박수열 정적분"""

from itertools import accumulate, pairwise
from random import Random

from submitkit.catalogue import X

Ranges = list[list[int]]


def describe(x: X) -> None:
    k = x.int(2, 10_000)
    for _ in x.rows((1, 10_000)):
        x.int(0, 199)
        x.int(-199, 0)
    x.build(ends_that_nearly_meet, wide_ranges)
    # No area may pass this bound, so the one graph whose whole area does is left out.
    assert sum(hailstones(k)) <= 2**27, "the area under the graph must be at most 2^27"


def ends_that_nearly_meet(rng: Random, k: int, ranges: Ranges) -> tuple[int, Ranges]:
    steps = min(len(hailstones(k)) - 1, 198)
    starts = [rng.randint(0, steps) for _ in ranges]
    return k, [[a, min(0, a - steps + rng.randint(-1, 1))] for a in starts]


def wide_ranges(rng: Random, k: int, ranges: Ranges) -> tuple[int, Ranges]:
    half = len(hailstones(k)) // 2
    return k, [[rng.randint(0, half), -rng.randint(0, half)] for _ in ranges]


def hailstones(k: int) -> list[int]:
    values = [k]
    while k > 1:
        k = 3 * k + 1 if k % 2 else k // 2
        values.append(k)
    return values


def solution(k: int, ranges: Ranges) -> list[float]:
    """Each step is a trapezoid, and prefix sums give the area of any run of them."""
    trapezoids = [(left + right) / 2 for left, right in pairwise(hailstones(k))]
    area_up_to = [0.0, *accumulate(trapezoids)]
    n = len(trapezoids)
    return [area_up_to[n + b] - area_up_to[a] if a <= n + b else -1.0 for a, b in ranges]
