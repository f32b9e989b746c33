"""영역 구하기"""

from collections.abc import Iterable
from random import Random

from submitkit.catalogue import X

Rectangle = tuple[int, int, int, int]


def describe(x: X) -> None:
    height = x.size(1, 100)
    width = x.size(1, 100)
    count = x.size(1, 100)
    rectangles = []
    for _ in x.rows(count):
        left = x.int(0, width - 1)
        bottom = x.int(0, height - 1)
        right = x.int(left + 1, width)
        top = x.int(bottom + 1, height)
        rectangles.append((left, bottom, right, top))
    x.build(thin_walls, single_cells, a_lattice)
    assert free_cells(height, width, rectangles), "the rectangles must not cover the whole paper"


def thin_walls(rng: Random, text: str) -> list[object]:
    """Walls run in from the edges, and cut off regions of many sizes."""
    height, width, count = map(int, text.split()[:3])
    walls = []
    for _ in range(count):
        a, b = rng.randrange(width), rng.randrange(height)
        upright = (a, 0, a + 1, b + 1), (a, b, a + 1, height)
        level = (0, b, a + 1, b + 1), (a, b, width, b + 1)
        walls.append(rng.choice(upright + level))
    return [(height, width, count), *walls]


def single_cells(rng: Random, text: str) -> list[object]:
    """Nearly the whole sheet is one region."""
    height, width, count = map(int, text.split()[:3])
    cells = [(rng.randrange(width), rng.randrange(height)) for _ in range(count)]
    return [(height, width, count), *((a, b, a + 1, b + 1) for a, b in cells)]


def a_lattice(rng: Random, text: str) -> list[object]:
    """There are as many regions as can be."""
    height, width, count = map(int, text.split()[:3])
    walls = [(a, 0, a + 1, height) for a in range(1, width, 2)]
    walls += [(0, b, width, b + 1) for b in range(1, height, 2)]
    walls = rng.sample(walls, min(count, len(walls)))
    return [(height, width, len(walls)), *walls]


def free_cells(height: int, width: int, rectangles: Iterable[Rectangle]) -> set[tuple[int, int]]:
    is_free = [[True] * width for _ in range(height)]
    for left, bottom, right, top in rectangles:
        for row in is_free[bottom:top]:
            row[left:right] = [False] * (right - left)
    return {(r, c) for r in range(height) for c in range(width) if is_free[r][c]}


def solution(stdin: str) -> str:
    """Flood fill."""
    height, width, _, *rest = map(int, stdin.split())
    unseen = free_cells(height, width, zip(rest[::4], rest[1::4], rest[2::4], rest[3::4]))
    areas = []
    while unseen:
        region = [unseen.pop()]
        for r, c in region:
            near = {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & unseen
            unseen -= near
            region += near
        areas.append(len(region))
    return f"{len(areas)}\n" + " ".join(map(str, sorted(areas)))
