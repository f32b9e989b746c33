"""컴백홈"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "RE"


def describe(x: X) -> None:
    height = x.size(1, 5)
    width = x.size(1, 5)
    distance = x.int(1, height * width)
    # The statement does not say so, but the start and the home are taken to be free.
    field = x.grid(height, width, ".T", given={(-1, 0): ".", (0, -1): "."})
    x.build(few_obstacles, an_open_field, a_way_through_every_cell)


def with_obstacles(rng: Random, text: str, count: int) -> list[object]:
    """Draw a distance of the parity that every way home has."""
    height, width = map(int, text.split()[:2])
    rows = [["."] * width for _ in range(height)]
    for _ in range(count):
        rng.choice(rows)[rng.randrange(width)] = "T"
    rows[-1][0] = rows[0][-1] = "."
    shortest = height + width - 1
    distance = rng.randrange(shortest, max(shortest, height * width - 2 * count) + 1, 2)
    return [(height, width, distance), *map("".join, rows)]


def few_obstacles(rng: Random, text: str) -> list[object]:
    return with_obstacles(rng, text, rng.randint(1, 3))


def an_open_field(rng: Random, text: str) -> list[object]:
    return with_obstacles(rng, text, 0)


def a_way_through_every_cell(rng: Random, text: str) -> list[object]:
    height, width = map(int, text.split()[:2])
    return [(height, width, height * width), *["." * width] * height]


def solution(stdin: str) -> str:
    """Backtracking, which goes no deeper than the number of cells."""
    _, _, distance, *rows = stdin.split()
    free = {(i, j) for i, row in enumerate(rows) for j, cell in enumerate(row) if cell == "."}
    home = 0, len(rows[0]) - 1

    def ways(i: int, j: int, cells_left: int) -> int:
        if (i, j) == home or cells_left == 1:
            return int((i, j) == home and cells_left == 1)
        free.remove((i, j))
        around = (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)
        count = sum(ways(*near, cells_left - 1) for near in around if near in free)
        free.add((i, j))
        return count

    return str(ways(len(rows) - 1, 0, int(distance)))
