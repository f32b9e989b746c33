"""게임 맵 최단거리"""

from collections import deque
from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True
WALL, OPEN = 0, 1

Grid = list[list[int]]


def describe(x: X) -> None:
    maps = x.grid((1, 100), (1, 100), [WALL, OPEN])
    x.build(open_corners, few_walls, walls_with_one_gap, a_walled_in_goal, always=True)
    assert len(maps) * len(maps[0]) > 1, "the map must be larger than 1 x 1"
    # The statement does not say what a wall at the start or at the goal would mean.
    assert maps[0][0] == maps[-1][-1] == OPEN, "the start and the destination must not be walls"


def open_corners(rng: Random, maps: Grid) -> Grid:
    maps[0][0] = maps[-1][-1] = OPEN
    return maps


def few_walls(rng: Random, maps: Grid) -> Grid:
    return open_corners(rng, [rng.choices([OPEN, WALL], [3, 1], k=len(row)) for row in maps])


def walls_with_one_gap(rng: Random, maps: Grid) -> Grid:
    """The way must turn back, to the left or upwards."""
    maps = [[WALL if r % 2 else OPEN] * len(row) for r, row in enumerate(maps)]
    for row in maps:
        row[rng.randrange(len(row))] = OPEN
    return open_corners(rng, rng.choice([maps, [list(column) for column in zip(*maps)]]))


def a_walled_in_goal(rng: Random, maps: Grid) -> Grid:
    maps = [[OPEN] * len(row) for row in maps]
    for row in maps[-2:]:
        row[-2:] = [WALL] * len(row[-2:])
    return open_corners(rng, maps)


def solution(maps: Grid) -> int:
    """A breadth-first search reaches each cell first by a shortest way."""
    height, width = len(maps), len(maps[0])
    lengths = [[-1] * width for _ in maps]
    lengths[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        row, column = queue.popleft()
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < height and 0 <= c < width and maps[r][c] == OPEN and lengths[r][c] == -1:
                lengths[r][c] = lengths[row][column] + 1
                queue.append((r, c))
    return lengths[-1][-1]
