"""삼각 달팽이"""

from itertools import cycle

from submitkit.catalogue import X

MAX_SIZE = 30
# The spiral goes down, then right, then up the slope.
STEPS = [(1, 0), (0, 1), (-1, -1)]


def describe(x: X) -> None:
    x.size(1, 1000)


def solution(n: int) -> list[int]:
    """Each side of the spiral is one cell shorter than the one before."""
    triangle = [[0] * width for width in range(1, n + 1)]
    row, column, number = -1, 0, 0
    for length, (down, right) in zip(range(n, 0, -1), cycle(STEPS)):
        for _ in range(length):
            row, column, number = row + down, column + right, number + 1
            triangle[row][column] = number
    return [number for numbers in triangle for number in numbers]
