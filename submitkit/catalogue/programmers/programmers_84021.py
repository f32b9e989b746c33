"""퍼즐 조각 채우기"""

from collections import Counter
from random import Random

from submitkit.catalogue import X

MOST_CELLS = 6

Board = list[list[int]]
Cell = tuple[int, int]


def describe(x: X) -> None:
    n = x.size(3, 50, length_of=1)
    game_board = x.grid(n, n, [0, 1])
    table = x.grid(n, n, [0, 1])
    x.build(unrelated_pieces, turned_pieces, mirrored_pieces, always=True)
    for cells in cells_with(0, game_board), cells_with(1, table):
        assert cells and all(len(group_of(cell, cells)) <= MOST_CELLS for cell in cells), (
            "there must be a gap and a piece, and none may have over 6 cells"
        )


def unrelated_pieces(rng: Random, game_board: Board, table: Board) -> tuple[Board, Board]:
    return thinned(rng, 0, game_board), thinned(rng, 1, table)


def mirrored_pieces(rng: Random, game_board: Board, table: Board) -> tuple[Board, Board]:
    game_board = thinned(rng, 0, game_board)
    return game_board, [[1 - cell for cell in row] for row in reversed(game_board)]


def turned_pieces(rng: Random, game_board: Board, table: Board) -> tuple[Board, Board]:
    game_board = thinned(rng, 0, game_board)
    table = [[1 - cell for cell in row] for row in game_board]
    for _ in range(rng.randrange(4)):
        table = [list(column) for column in zip(*reversed(table))]
    return game_board, table


def thinned(rng: Random, value: int, board: Board) -> Board:
    """Keep at least one cell with this value, but none that would make its group too large."""
    n, kept = len(board), set()
    cells = sorted(cells_with(value, board)) or [(rng.randrange(n), rng.randrange(n))]
    for cell in rng.sample(cells, len(cells)):
        kept.add(cell)
        if len(group_of(cell, kept)) > MOST_CELLS:
            kept.remove(cell)
    return [[value if (r, c) in kept else 1 - value for c in range(n)] for r in range(n)]


def cells_with(value: int, board: Board) -> set[Cell]:
    return {(r, c) for r, row in enumerate(board) for c, cell in enumerate(row) if cell == value}


def group_of(start: Cell, cells: set[Cell]) -> list[Cell]:
    group = [start]
    for r, c in group:
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if near in cells and near not in group:
                group.append(near)
    return group


def solution(game_board: Board, table: Board) -> int:
    """A piece fits only a hole of its own shape, so count the shapes that both sides have."""
    filled = shapes(cells_with(0, game_board)) & shapes(cells_with(1, table))
    return sum(len(shape) for shape in filled.elements())


def shapes(cells: set[Cell]) -> Counter[tuple[Cell, ...]]:
    """Each group is named by the least of its four turns, moved to start at the origin."""
    found: Counter[tuple[Cell, ...]] = Counter()
    while cells:
        group, turns = group_of(min(cells), cells), []
        cells = cells.difference(group)
        for _ in range(4):
            group = sorted((c, -r) for r, c in group)
            first_r, first_c = group[0]
            turns.append(tuple((r - first_r, c - first_c) for r, c in group))
        found[min(turns)] += 1
    return found
