"""빛의 경로 사이클"""

from submitkit.catalogue import X

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # clockwise
TURNS = {"S": 0, "R": 1, "L": -1}


def describe(x: X) -> None:
    x.grid((1, 500), (1, 500), "SLR")


def solution(grid: list[str]) -> list[int]:
    """Each pair of a cell and a direction lies on one cycle. Follow those that are still unseen."""
    height, width = len(grid), len(grid[0])
    seen = [[[False] * width for _ in grid] for _ in STEPS]
    lengths = []
    for start in range(4 * height * width):
        cell, way = divmod(start, 4)
        r, c = divmod(cell, width)
        length = 0
        while not seen[way][r][c]:
            seen[way][r][c] = True
            length += 1
            way = (way + TURNS[grid[r][c]]) % 4
            r, c = (r + STEPS[way][0]) % height, (c + STEPS[way][1]) % width
        if length:
            lengths.append(length)
    return sorted(lengths)
