"""무인도 여행"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "RE"


def describe(x: X) -> None:
    x.grid((3, 100), (3, 100), "X123456789")
    x.build(many_islands)


def many_islands(rng: Random, maps: list[str]) -> list[str]:
    return ["".join(rng.choice([cell, "X"]) for cell in row) for row in maps]


def solution(maps: list[str]) -> list[int]:
    """Walk over each island, taking its cells off the map."""
    land = {
        (r, c): int(cell) for r, row in enumerate(maps) for c, cell in enumerate(row) if cell != "X"
    }
    islands = []
    while land:
        start, food = land.popitem()
        stack = [start]
        while stack:
            r, c = stack.pop()
            for neighbour in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if neighbour in land:
                    food += land.pop(neighbour)
                    stack.append(neighbour)
        islands.append(food)
    return sorted(islands) or [-1]
