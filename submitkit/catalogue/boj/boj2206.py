"""벽 부수고 이동하기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 1000)
    m = x.size(1, 1000)
    cells = x.grid(n, m, "01", given={(0, 0): "0", (-1, -1): "0"})
    x.build(scattered_walls, the_goal_walled_in, the_goal_out_of_reach, a_thick_walled_corridor)


def scattered(rng: Random, text: str, share: float) -> list[list[str]]:
    n, m = map(int, text.split(maxsplit=2)[:2])
    return [rng.choices("01", [1 - share, share], k=m) for _ in range(n)]


def as_lines(grid: list[list[str]]) -> list[object]:
    grid[0][0] = grid[-1][-1] = "0"
    return [(len(grid), len(grid[0])), *map("".join, grid)]


def fenced(grid: list[list[str]], thickness: int) -> list[object]:
    """Put walls around the last cell."""
    for row in grid[-thickness - 1 :]:
        row[-thickness - 1 :] = "1" * min(len(row), thickness + 1)
    return as_lines(grid)


def scattered_walls(rng: Random, text: str) -> list[object]:
    """There are enough walls to force detours, but seldom to bar the way."""
    return as_lines(scattered(rng, text, 0.3))


def the_goal_walled_in(rng: Random, text: str) -> list[object]:
    """Shortcuts tempt on the way, but the one break is needed at the end."""
    return fenced(scattered(rng, text, 0.25), 1)


def the_goal_out_of_reach(rng: Random, text: str) -> list[object]:
    """A search sees nearly every cell twice before it fails."""
    return fenced(scattered(rng, text, 0.05), 2)


def a_thick_walled_corridor(rng: Random, text: str) -> list[object]:
    """The way winds from side to side, between walls that one break cannot pass."""
    grid = scattered(rng, text, 0)
    for index, row in enumerate(grid):
        if index % 3:
            row[:] = "1" * len(row)
            row[0 if index // 3 % 2 else -1] = "0"
    return as_lines(grid)


def distances(cells: str, width: int, start: int) -> list[int]:
    """Count the cells on the way to each cell, or give 0. A way may end in a wall."""
    found = [0] * len(cells)
    found[start] = 1
    queue = [start]
    for at in queue:
        for near in at - width, at - 1, at + 1, at + width:
            if not found[near]:
                found[near] = found[at] + 1
                if cells[near] == "0":
                    queue.append(near)
    return found


def solution(stdin: str) -> str:
    """Breadth-first searches from both ends meet in a cell, which may be a wall."""
    rows = stdin.split()[2:]
    width = len(rows[0]) + 1
    cells = "#" * width + "#".join(rows) + "#" * (width + 1)
    there = distances(cells, width, cells.index("0"))
    back = distances(cells, width, cells.rindex("0"))
    ways = (a + b - 1 for a, b, cell in zip(there, back, cells) if a and b and cell != "#")
    return str(min(ways, default=-1))
