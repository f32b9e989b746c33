"""[PCCP 기출문제] 3번 / 충돌위험 찾기"""

from collections import Counter
from itertools import pairwise, product, zip_longest
from math import isqrt
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 6
SIDE = 100

Rows = list[list[int]]


def describe(x: X) -> None:
    n = x.size(2, 100, length_of=1)
    for _ in x.rows(n):
        x.unique(x.int(1, SIDE), x.int(1, SIDE))
    m = x.size(2, 100, width_of=2)
    for _ in x.rows((2, 100)):
        previous = 0
        for _ in x.items(m):
            point = x.int(1, n)
            assert point != previous, "a route must not have the same point twice in a row"
            previous = point
    x.build(a_crowded_floor, from_corner_to_corner)


def a_crowded_floor(rng: Random, points: Rows, routes: Rows) -> tuple[Rows, Rows]:
    cells = list(product(range(1, isqrt(len(points)) + 4), repeat=2))
    return [list(cell) for cell in rng.sample(cells, len(points))], routes


def from_corner_to_corner(rng: Random, points: Rows, routes: Rows) -> tuple[Rows, Rows]:
    """The odd points lie near one corner and the even ones near the opposite corner."""
    points, _ = a_crowded_floor(rng, points, routes)
    points[1::2] = [[SIDE + 1 - r, SIDE + 1 - c] for r, c in points[1::2]]
    corners = [range(first, len(points) + 1, 2) for first in (1, 2)]
    return points, [[rng.choice(corners[i % 2]) for i in range(len(route))] for route in routes]


def solution(points: Rows, routes: Rows) -> int:
    """List where each robot is at every second, and count the cells that are shared."""
    tracks = [track_of([points[point - 1] for point in route]) for route in routes]
    dangers = 0
    for cells in zip_longest(*tracks):
        robots = Counter(cell for cell in cells if cell is not None)
        dangers += sum(count > 1 for count in robots.values())
    return dangers


def track_of(stops: Rows) -> list[int]:
    """The cell in row r and column c has the number r * SIDE + c."""
    track: list[int] = []
    for (r, c), (next_r, next_c) in pairwise(stops):
        start, bend, end = r * SIDE + c, next_r * SIDE + c, next_r * SIDE + next_c
        track += range(start, bend, SIDE if start < bend else -SIDE)
        track += range(bend, end, 1 if bend < end else -1)
    return [*track, end]
