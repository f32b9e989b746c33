"""지형 이동"""

from heapq import heappop, heappush
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 5

Grid = list[list[int]]


def describe(x: X) -> None:
    n = x.size(4, 300, length_of=1)
    x.grid(n, n, range(1, 10_001))
    x.int(1, 10_000)
    x.build(low_hills)


def low_hills(rng: Random, land: Grid, height: int) -> tuple[Grid, int]:
    """Many steps are exactly as high as can be climbed, or just higher."""
    return [rng.choices(range(1, 21), k=len(row)) for row in land], rng.randint(1, 6)


def solution(land: Grid, height: int) -> int:
    """Prim's method finds a cheapest spanning tree, in which a step with no ladder is free."""
    n = len(land)
    visited = [[False] * n for _ in land]
    total = 0
    frontier = [(0, 0, 0)]
    while frontier:
        cost, row, column = heappop(frontier)
        if visited[row][column]:
            continue
        visited[row][column] = True
        total += cost
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < n and 0 <= c < n and not visited[r][c]:
                step = abs(land[r][c] - land[row][column])
                heappush(frontier, (step if step > height else 0, r, c))
    return total
