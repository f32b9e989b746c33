"""블록 게임"""

from collections import defaultdict
from itertools import product
from random import Random

from submitkit.catalogue import X

MOST_BLOCKS = 200

Board = list[list[int]]
Cells = set[tuple[int, int]]


def describe(x: X) -> None:
    n = x.size(4, 50, length_of=1)
    board = x.grid(n, n, range(MOST_BLOCKS + 1))
    x.build(blocks_of_any_shape, blocks_that_open_upwards, always=True)
    assert all(at_the_corner(cells) in shapes() for cells in blocks_on(board).values()), (
        "each number must form one block of the 12 shapes"
    )


def shapes() -> list[Cells]:
    """Each is a bar of three cells with one more beside it."""
    lying = [{(r, 0), (r, 1), (r, 2), (1 - r, c)} for r in range(2) for c in range(3)]
    return lying + [{(c, r) for r, c in cells} for cells in lying]


def blocks_on(board: Board) -> dict[int, Cells]:
    blocks = defaultdict(set)
    for r, c in product(range(len(board)), repeat=2):
        if board[r][c]:
            blocks[board[r][c]].add((r, c))
    return blocks


def at_the_corner(cells: Cells) -> Cells:
    top, left = map(min, zip(*cells))
    return {(r - top, c - left) for r, c in cells}


def gaps_of(cells: Cells) -> Cells:
    return set(product({r for r, _ in cells}, {c for _, c in cells})) - cells


def scattered(rng: Random, n: int, kinds: list[Cells]) -> Board:
    board = [[0] * n for _ in range(n)]
    numbers = rng.sample(range(1, MOST_BLOCKS + 1), min(MOST_BLOCKS, n * n // 4))
    for _ in range(rng.randint(n, n * n)):
        top, left = rng.randrange(n - 1), rng.randrange(n - 1)
        cells = [(top + r, left + c) for r, c in rng.choice(kinds)]
        if numbers and all(r < n and c < n and not board[r][c] for r, c in cells):
            number = numbers.pop()
            for r, c in cells:
                board[r][c] = number
    return board


def blocks_of_any_shape(rng: Random, board: Board) -> Board:
    return scattered(rng, len(board), shapes())


def blocks_that_open_upwards(rng: Random, board: Board) -> Board:
    """One removal makes way for the next."""
    kinds = [one for one in shapes() if all((r - 1, c) not in one for r, c in gaps_of(one))]
    return scattered(rng, len(board), kinds)


def solution(board: Board) -> int:
    """Remove any block whose gaps have nothing in or above them, until there is none."""
    blocks = list(blocks_on(board).values())
    count = len(blocks)
    while True:
        taken: Cells = set().union(*blocks)
        stuck = [
            cells
            for cells in blocks
            if any((above, c) in taken for r, c in gaps_of(cells) for above in range(r + 1))
        ]
        if len(stuck) == len(blocks):
            return count - len(stuck)
        blocks = stuck
