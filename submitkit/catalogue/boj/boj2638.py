"""치즈"""

from collections.abc import Callable
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    height = x.size(5, 100)
    width = x.size(5, 100)
    paper = x.grid(height, width, [0, 1], border=0)
    x.build(cheese_with_holes, rings_within_rings, a_hollow_block)
    # The statement speaks of a cheese, and not of an empty sheet.
    assert any(map(any, paper)), "at least one cell must have cheese"


def by_depth(text: str, is_cheese: Callable[[int], bool]) -> list[object]:
    """Decide each inner cell by its distance from the rim."""
    height, width = map(int, text.split(maxsplit=2)[:2])
    paper = [[0] * width for _ in range(height)]
    for i in range(1, height - 1):
        for j in range(1, width - 1):
            paper[i][j] = int(is_cheese(min(i, j, height - 1 - i, width - 1 - j)))
    paper[1][1] = 1
    return [(height, width), *paper]


def cheese_with_holes(rng: Random, text: str) -> list[object]:
    return by_depth(text, lambda depth: rng.randrange(5) < 4)


def rings_within_rings(rng: Random, text: str) -> list[object]:
    return by_depth(text, lambda depth: depth % 2 == 1)


def a_hollow_block(rng: Random, text: str) -> list[object]:
    """A closed wall keeps the air from the crumbs inside it."""
    thickness = rng.randint(1, 3)
    return by_depth(text, lambda depth: depth <= thickness or rng.random() < 0.5)


def solution(stdin: str) -> str:
    """Let the outside air spread each hour, and count the sides on which it touches each cell."""
    _, width, *cells = map(int, stdin.split())
    touches = [0] * len(cells)
    air, hours = [0], 0
    while True:
        melting = []
        for cell in air:
            # A step off one side lands on the other side's rim, which is outside air too.
            for near in cell - 1, cell + 1, cell - width, cell + width:
                if 0 < near < len(cells):
                    touches[near] += 1
                    if cells[near] and touches[near] == 2:
                        melting.append(near)
                    elif not cells[near] and touches[near] == 1:
                        air.append(near)
        if not melting:
            return str(hours)
        air, hours = melting, hours + 1
