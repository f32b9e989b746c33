"""카카오프렌즈 컬러링북"""

from random import Random

from submitkit.catalogue import X

Picture = list[list[int]]


def describe(x: X) -> None:
    m = x.size(1, 100)
    n = x.size(1, 100)
    x.grid(m, n, range(2**31))
    x.build(a_few_colours)


def a_few_colours(rng: Random, m: int, n: int, picture: Picture) -> tuple[int, int, Picture]:
    colours = [0, *rng.choices([1, 2, 1000, 2**31 - 2, 2**31 - 1], k=2)]
    return m, n, [rng.choices(colours, [1, 3, 1], k=n) for _ in range(m)]


def solution(m: int, n: int, picture: Picture) -> list[int]:
    """Walk over each region, taking its cells off the picture."""
    painted = {(r, c): picture[r][c] for r in range(m) for c in range(n) if picture[r][c]}
    areas = []
    while painted:
        start, colour = painted.popitem()
        region = [start]
        for r, c in region:
            for neighbour in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if painted.get(neighbour) == colour:
                    del painted[neighbour]
                    region.append(neighbour)
        areas.append(len(region))
    return [len(areas), max(areas, default=0)]
