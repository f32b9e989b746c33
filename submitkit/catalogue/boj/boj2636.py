"""치즈"""

from itertools import product
from random import Random

from submitkit.catalogue import X

# A hole stays closed for some hours only on a board with room for it.
MAX_SIZE = 14


def describe(x: X) -> None:
    # There is one piece of cheese, and none on the rim. In the example, squares that meet only at
    # a corner are of one piece.
    height = x.size(3, 100)
    width = x.size(3, 100)
    board = x.grid(height, width, [0, 1], border=0)
    x.build(the_largest_piece, thick_cheese_with_holes, rings_within_rings, always=True)
    assert len(pieces(cheese_on(board))) == 1, "there must be exactly one piece of cheese"


def the_largest_piece(rng: Random, text: str) -> list[object]:
    """The board stays as drawn, without its other pieces."""
    (height, width), *board = (list(map(int, line.split())) for line in text.splitlines())
    return written(height, width, cheese_on(board))


def thick_cheese_with_holes(rng: Random, text: str) -> list[object]:
    """Most squares are cheese, so the holes open one after another."""
    height, width = map(int, text.split()[:2])
    inside = product(range(1, height - 1), range(1, width - 1))
    return written(height, width, {cell for cell in inside if rng.random() < 0.85})


def rings_within_rings(rng: Random, text: str) -> list[object]:
    """A bridge joins the rings, and the air fills a whole gap as soon as one has melted."""
    height, width = map(int, text.split()[:2])
    period, bridge = rng.randint(2, 4), height // 2
    cheese = {
        (row, column)
        for row, column in product(range(1, height - 1), range(1, width - 1))
        if min(row, column, height - 1 - row, width - 1 - column) % period or row == bridge
    }
    return written(height, width, cheese)


def written(height: int, width: int, cheese: set[tuple[int, int]]) -> list[object]:
    largest = max(pieces(cheese or {(height // 2, width // 2)}), key=len)
    piece = set(largest)
    board = [[int((row, column) in piece) for column in range(width)] for row in range(height)]
    return [(height, width), *board]


def cheese_on(board: list[list[int]]) -> set[tuple[int, int]]:
    cells = product(range(len(board)), range(len(board[0])))
    return {(row, column) for row, column in cells if board[row][column]}


def pieces(cheese: set[tuple[int, int]]) -> list[list[tuple[int, int]]]:
    left, found = set(cheese), []
    while left:
        piece = [left.pop()]
        for row, column in piece:
            near = left & {*product(range(row - 1, row + 2), range(column - 1, column + 2))}
            left -= near
            piece += near
        found.append(piece)
    return found


def solution(stdin: str) -> str:
    """Each hour, the air spreads on from the squares that have just melted."""
    (height, width), *board = (list(map(int, line.split())) for line in stdin.strip().splitlines())
    unseen = set(product(range(height), range(width))) - {(0, 0)}
    air, melted = [(0, 0)], []
    while unseen:
        melting: list[tuple[int, int]] = []
        for row, column in air:
            for cell in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if cell in unseen:
                    unseen.remove(cell)
                    (melting if board[cell[0]][cell[1]] else air).append(cell)
        if melting:
            melted.append(len(melting))
        air = melting
    return f"{len(melted)}\n{melted[-1]}"
