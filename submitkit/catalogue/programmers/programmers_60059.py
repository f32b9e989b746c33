"""자물쇠와 열쇠"""

from itertools import product
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 4

Grid = list[list[int]]


def describe(x: X) -> None:
    m = x.size(3, 20, length_of=1)
    n = x.size(m, 20, length_of=2)
    key = x.grid(m, m, [0, 1])
    lock = x.grid(n, n, [0, 1])
    x.build(a_lock_that_fits, a_lock_that_nearly_fits)
    # The statement does not say whether a key that lies wholly outside opens a lock with no hole.
    corners = [key[0][0], key[0][-1], key[-1][0], key[-1][-1]]
    assert 0 in corners or any(0 in row for row in lock), (
        "lock must have a 0, unless key has a 0 in a corner"
    )


def a_lock_that_fits(rng: Random, key: Grid, lock: Grid) -> tuple[Grid, Grid]:
    m, n = len(key), len(lock)
    top, left = rng.randint(1 - m, n - 1), rng.randint(1 - m, n - 1)
    teeth = {(top + r, left + c) for r, c in cells_with(1, key)}
    lock = [[int((r, c) not in teeth) for c in range(n)] for r in range(n)]
    for _ in range(rng.randrange(4)):
        key = turned(key)
    return key, lock


def a_lock_that_nearly_fits(rng: Random, key: Grid, lock: Grid) -> tuple[Grid, Grid]:
    """One cell differs, or the key is mirrored."""
    key, lock = a_lock_that_fits(rng, key, lock)
    if rng.randrange(3) == 2:
        return key[::-1], lock
    grid = rng.choice([key, lock])
    rng.choice(grid)[rng.randrange(len(grid))] ^= 1
    return key, lock


def cells_with(value: int, grid: Grid) -> set[tuple[int, int]]:
    return {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == value}


def turned(grid: Grid) -> Grid:
    return [list(column) for column in zip(*grid[::-1])]


def solution(key: Grid, lock: Grid) -> bool:
    """In some position, the teeth that lie over the lock must be exactly its holes."""
    holes = cells_with(0, lock)
    area = holes | cells_with(1, lock)
    for _ in range(4):
        key = turned(key)
        teeth = cells_with(1, key)
        for top, left in product(range(1 - len(key), len(lock)), repeat=2):
            if {(top + r, left + c) for r, c in teeth} & area == holes:
                return True
    return False
