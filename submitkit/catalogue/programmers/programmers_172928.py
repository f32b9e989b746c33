"""공원 산책"""

from random import Random

from submitkit.catalogue import X

DIRECTIONS = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}

Lines = list[str]


def describe(x: X) -> None:
    x.grid((3, 50), (3, 50), "OX", once="S")
    for _ in x.rows((1, 50)):
        with x.string(" "):
            x.pick("N", "S", "W", "E")
            x.int(1, 9)
    x.build(few_obstacles, few_obstacles_and_short_moves)


def few_obstacles(rng: Random, park: Lines, routes: Lines) -> tuple[Lines, Lines]:
    rows = [[rng.choice("OOOOX") if cell == "X" else cell for cell in row] for row in park]
    return ["".join(row) for row in rows], routes


def few_obstacles_and_short_moves(rng: Random, park: Lines, routes: Lines) -> tuple[Lines, Lines]:
    return few_obstacles(rng, park, [f"{route[0]} {rng.randint(1, 3)}" for route in routes])


def solution(park: Lines, routes: Lines) -> list[int]:
    """A move is made only if every cell along it is free."""
    free = {(r, c) for r, line in enumerate(park) for c, cell in enumerate(line) if cell != "X"}
    row, column = divmod("".join(park).index("S"), len(park[0]))
    for route in routes:
        direction, steps = route.split()
        down, right = DIRECTIONS[direction]
        path = [(row + down * step, column + right * step) for step in range(1, int(steps) + 1)]
        if free.issuperset(path):
            row, column = path[-1]
    return [row, column]
