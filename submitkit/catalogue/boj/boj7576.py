"""토마토"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    width = x.size(2, 1000)
    height = x.size(2, 1000)
    box = x.grid(height, width, range(-1, 2))
    x.build(few_ripe_ones, ripe_in_one_corner, a_winding_way, one_shut_in)
    assert any(max(row) >= 0 for row in box), "there must be at least one tomato"


def sizes_of(text: str) -> tuple[int, int]:
    width, height = map(int, text.split(maxsplit=2)[:2])
    return width, height


def few_ripe_ones(rng: Random, text: str) -> list[object]:
    """Up to four ripe tomatoes spread around a few gaps."""
    width, height = sizes_of(text)
    rows = [[0] * width for _ in range(height)]
    for cell in [-1] * (width + height - 3) + [1] * rng.randint(1, 4):
        rng.choice(rows)[rng.randrange(width)] = cell
    return [(width, height), *rows]


def ripe_in_one_corner(rng: Random, text: str) -> list[object]:
    """The box is full, and one tomato has to ripen all the others."""
    width, height = sizes_of(text)
    rows = [[0] * width for _ in range(height)]
    rows[rng.choice((0, -1))][rng.choice((0, -1))] = 1
    return [(width, height), *rows]


def a_winding_way(rng: Random, text: str) -> list[object]:
    """One line of tomatoes winds through the box, which takes very many days."""
    width, height = sizes_of(text)
    rows = [[-1 if row % 2 else 0] * width for row in range(height)]
    for row in range(1, height, 2):
        rows[row][-1 if row % 4 == 1 else 0] = 0
    rows[0][0] = 1
    return [(width, height), *rows]


def one_shut_in(rng: Random, text: str) -> list[object]:
    """All ripen but the very last tomato."""
    width, height = sizes_of(text)
    rows = [[0] * width for _ in range(height)]
    rows[0][0] = 1
    rows[-1][-2] = rows[-2][-1] = -1
    return [(width, height), *rows]


def solution(stdin: str) -> str:
    """Breadth-first search from all ripe tomatoes, in one list with empty cells as borders."""
    width, _ = sizes_of(stdin)
    line = width + 1
    cells = []
    for row in stdin.splitlines()[1:]:
        cells += [*row.split(), "-1"]
    cells += ["-1"] * line
    ripe = [at for at, cell in enumerate(cells) if cell == "1"]
    days = -1
    while ripe:
        fresh = []
        for at in ripe:
            for near in at - 1, at + 1, at - line, at + line:
                if cells[near] == "0":
                    cells[near] = "1"
                    fresh.append(near)
        ripe = fresh
        days += 1
    return str(-1 if "0" in cells else days)
