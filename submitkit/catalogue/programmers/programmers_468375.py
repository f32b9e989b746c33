"""발전소 회로 복구"""

from collections import deque
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 7

Cell = tuple[int, int]
Grid = list[str]
Rows = list[list[int]]
Plant = tuple[int, Grid, Rows, Rows]


def describe(x: X) -> None:
    h = x.size(1, 10)
    grid = x.grid((2, 40), (2, 40), ".#", once="@")
    n, m = len(grid), len(grid[0])
    panels = []
    for _ in x.rows((2, min(15, h * (n * m - 1)))):
        floor, r, c = x.int(1, h), x.int(1, n), x.int(1, m)
        assert grid[r - 1][c - 1] != "@", "a panel must not be at the elevator (@)"
        x.unique(floor, r, c)
        panels.append([floor, r, c])
    k = len(panels)
    x.edges(k, (1, min(100, k * (k - 1) // 2)), directed=True, simple=True, acyclic=True)
    x.build(cleared_paths, few_walls_and_one_rule, always=True)
    assert all(grid[r - 1][c - 1] == "." for _, r, c in panels), (
        "every panel must be on an open cell (.)"
    )
    first, *others = stops(grid, panels)
    assert set(others) <= steps_from(grid, first).keys(), (
        "all the panels must be reachable from one another"
    )


def cleared_paths(rng: Random, h: int, grid: Grid, panels: Rows, seqs: Rows) -> Plant:
    """Walls give way along a row and a column wherever a stop is out of reach."""
    first, *others = stops(grid, panels)
    grid = cleared(grid, [first, *others])
    for row, column in others:
        if (row, column) not in steps_from(grid, first):
            top, bottom = sorted([row, first[0]])
            left, right = sorted([column, first[1]])
            grid = cleared(grid, [(r, first[1]) for r in range(top, bottom + 1)])
            grid = cleared(grid, [(row, c) for c in range(left, right + 1)])
    return h, grid, panels, seqs


def few_walls_and_one_rule(rng: Random, h: int, grid: Grid, panels: Rows, seqs: Rows) -> Plant:
    cells = [(r, c) for r, row in enumerate(grid) for c in range(len(row))]
    grid = cleared(grid, rng.sample(cells, len(cells) // 2))
    return cleared_paths(rng, h, grid, panels, seqs[:1])


def cleared(grid: Grid, cells: list[Cell]) -> Grid:
    rows = [list(row) for row in grid]
    for r, c in cells:
        if rows[r][c] == "#":
            rows[r][c] = "."
    return ["".join(row) for row in rows]


def stops(grid: Grid, panels: Rows) -> list[Cell]:
    """The elevator need not be within reach if all the panels are on one floor."""
    cells = [(r - 1, c - 1) for _, r, c in panels]
    floors = {floor for floor, _, _ in panels}
    return cells if len(floors) == 1 else [elevator(grid), *cells]


def elevator(grid: Grid) -> Cell:
    return divmod("".join(grid).index("@"), len(grid[0]))


def steps_from(grid: Grid, start: Cell) -> dict[Cell, int]:
    steps = {start: 0}
    queue = deque([start])
    while queue:
        row, column = queue.popleft()
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            is_inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
            if is_inside and grid[r][c] != "#" and (r, c) not in steps:
                steps[r, c] = steps[row, column] + 1
                queue.append((r, c))
    return steps


def solution(h: int, grid: Grid, panels: Rows, seqs: Rows) -> int:
    """For each set of active panels, as bits, it finds the least time to end at each of them."""
    k = len(panels)
    travel = [travel_times(grid, panel, panels) for panel in panels]
    needs = [0] * k
    for earlier, later in seqs:
        needs[later - 1] |= 1 << (earlier - 1)
    best: list[dict[int, int]] = [{} for _ in range(1 << k)]
    best[0][0] = 0
    for active, endings in enumerate(best):
        for panel in range(k):
            bit = 1 << panel
            if endings and not active & bit and active & needs[panel] == needs[panel]:
                arrivals = [time + travel[last][panel] for last, time in endings.items()]
                best[active | bit][panel] = min(arrivals)
    return min(best[-1].values())


def travel_times(grid: Grid, start: list[int], panels: Rows) -> list[int]:
    start_floor, row, column = start
    steps = steps_from(grid, (row - 1, column - 1))
    lift = elevator(grid)
    from_lift = steps_from(grid, lift)
    times = []
    for floor, r, c in panels:
        if floor == start_floor:
            times.append(steps[r - 1, c - 1])
        else:
            times.append(steps[lift] + abs(floor - start_floor) + from_lift[r - 1, c - 1])
    return times
