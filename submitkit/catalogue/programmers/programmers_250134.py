"""[PCCP 기출문제] 4번 / 수레 움직이기"""

from itertools import product
from random import Random

from submitkit.catalogue import X

EMPTY, RED, BLUE, RED_GOAL, BLUE_GOAL, WALL = range(6)
MARKS = [RED, BLUE, RED_GOAL, BLUE_GOAL]

Maze = list[list[int]]
Route = list[tuple[int, int]]


def describe(x: X) -> None:
    x.grid((1, 4), (1, 4), [EMPTY, WALL], once=MARKS)
    x.build(few_walls, no_walls)


def few_walls(rng: Random, maze: Maze) -> Maze:
    height, width = rng.randint(max(2, len(maze)), 4), rng.randint(max(2, len(maze[0])), 4)
    cells = MARKS + rng.choices([EMPTY, EMPTY, EMPTY, WALL], k=height * width - len(MARKS))
    rng.shuffle(cells)
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def no_walls(rng: Random, maze: Maze) -> Maze:
    return [[EMPTY if cell == WALL else cell for cell in row] for row in maze]


def solution(maze: Maze) -> int:
    """Each cart has under 200 routes of its own, so try every pair of them."""
    pairs = product(routes(maze, RED, RED_GOAL), routes(maze, BLUE, BLUE_GOAL))
    turns = (max(len(red), len(blue)) - 1 for red, blue in pairs if not collide(red, blue))
    return min(turns, default=0)


def routes(maze: Maze, start: int, goal: int) -> list[Route]:
    cells = {(r, c): cell for r, row in enumerate(maze) for c, cell in enumerate(row)}
    found, unfinished = [], [[place] for place in cells if cells[place] == start]
    while unfinished:
        route = unfinished.pop()
        r, c = route[-1]
        if maze[r][c] == goal:
            found.append(route)
            continue
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if cells.get(near, WALL) != WALL and near not in route:
                unfinished.append([*route, near])
    return found


def collide(red: Route, blue: Route) -> bool:
    # The cart that arrives first stays where it is.
    red = red + red[-1:] * (len(blue) - len(red))
    blue = blue + blue[-1:] * (len(red) - len(blue))
    return any(
        red[turn] == blue[turn] or (red[turn], blue[turn]) == (blue[turn - 1], red[turn - 1])
        for turn in range(1, len(red))
    )
