"""토마토"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    width = x.size(2, 100)
    depth = x.size(2, 100)
    layers = x.size(1, 100)
    boxes = x.grid(layers * depth, width, range(-1, 2))
    x.build(few_ripe_ones, ripe_in_one_corner, a_winding_way, one_shut_in)
    assert any(max(row) >= 0 for row in boxes), "there must be at least one tomato"


def sizes_of(text: str) -> tuple[int, int, int]:
    width, depth, layers = map(int, text.split(maxsplit=3)[:3])
    return width, depth, layers


def few_ripe_ones(rng: Random, text: str) -> list[object]:
    """Up to three ripe tomatoes spread around a few gaps."""
    width, depth, layers = sizes_of(text)
    rows = [rng.choices((0, -1), (12, 1), k=width) for _ in range(depth * layers)]
    for _ in range(rng.randint(1, 3)):
        rng.choice(rows)[rng.randrange(width)] = 1
    return [(width, depth, layers), *rows]


def ripe_in_one_corner(rng: Random, text: str) -> list[object]:
    """The boxes are full, and one tomato has to ripen all the others."""
    width, depth, layers = sizes_of(text)
    rows = [[0] * width for _ in range(depth * layers)]
    rows[rng.choice((0, -1))][rng.choice((0, -1))] = 1
    return [(width, depth, layers), *rows]


def a_winding_way(rng: Random, text: str) -> list[object]:
    """One line of tomatoes winds through every other box, which takes very many days."""
    width, depth, layers = sizes_of(text)
    rows = [[-1] * width for _ in range(depth * layers)]
    last = (depth - 1) // 2 * 2
    ends = (0, 0), (last, 0 if last % 4 else -1)
    for layer in range(layers):
        if layer % 2:
            row, column = ends[layer % 4 == 1]
            rows[layer * depth + row][column] = 0
            continue
        for row in range(depth):
            if row % 2:
                rows[layer * depth + row][-1 if row % 4 == 1 else 0] = 0
            else:
                rows[layer * depth + row] = [0] * width
    rows[0][0] = 1
    return [(width, depth, layers), *rows]


def one_shut_in(rng: Random, text: str) -> list[object]:
    """All ripen but the very last tomato."""
    width, depth, layers = sizes_of(text)
    rows = [[0] * width for _ in range(depth * layers)]
    rows[0][0] = 1
    rows[-1][-2] = rows[-2][-1] = -1
    if layers > 1:
        rows[-1 - depth][-1] = -1
    return [(width, depth, layers), *rows]


def solution(stdin: str) -> str:
    """Breadth-first search from all ripe tomatoes, in one list with empty cells as borders."""
    width, depth, layers = sizes_of(stdin)
    line, area = width + 1, (width + 1) * (depth + 1)
    cells = ["-1"] * (area * (layers + 1))
    for index, row in enumerate(stdin.splitlines()[1 : 1 + depth * layers]):
        start = index // depth * area + index % depth * line
        cells[start : start + width] = row.split()
    ripe = [at for at, cell in enumerate(cells) if cell == "1"]
    days = -1
    while ripe:
        fresh = []
        for step in (1, -1, line, -line, area, -area):
            for at in ripe:
                if cells[at + step] == "0":
                    cells[at + step] = "1"
                    fresh.append(at + step)
        ripe = fresh
        days += 1
    return str(-1 if "0" in cells else days)
