"""쿼드압축 후 개수 세기"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 20
MIXED = -1

Grid = list[list[int]]


def describe(x: X) -> None:
    side = x.size(1, 1024, where=lambda size: size.bit_count() == 1, length_of=1)
    x.grid(side, side, [0, 1])
    x.build(blocks_of_many_sizes)


def blocks_of_many_sizes(rng: Random, arr: Grid) -> Grid:
    """Double a picture until it is large enough, and flip a few cells each time."""
    grid = [[arr[0][0]]]
    while len(grid) < len(arr):
        grid = [[cell for cell in row for _ in range(2)] for row in grid for _ in range(2)]
        for _ in range(rng.randrange(len(grid))):
            rng.choice(grid)[rng.randrange(len(grid))] ^= 1
    return grid


def solution(arr: Grid) -> list[int]:
    """Work up from the cells. Four equal quarters become one, which saves three."""
    counts = [sum(row.count(value) for row in arr) for value in (0, 1)]
    while len(arr) > 1:
        arr = [merged(upper, lower) for upper, lower in zip(arr[::2], arr[1::2])]
        for value in (0, 1):
            counts[value] -= 3 * sum(row.count(value) for row in arr)
    return counts


def merged(upper: list[int], lower: list[int]) -> list[int]:
    squares = zip(upper[::2], upper[1::2], lower[::2], lower[1::2])
    return [a if a == b == c == d else MIXED for a, b, c, d in squares]
