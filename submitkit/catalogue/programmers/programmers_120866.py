"""안전지대"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 100, length_of=1)
    board = x.grid(n, n, [0, 1])
    x.build(few_mines)


def few_mines(rng: Random, board: list[list[int]]) -> list[list[int]]:
    """The mines are sparse enough to leave safe cells."""
    n = len(board)
    mines = {(rng.randrange(n), rng.randrange(n)) for _ in range(1 + n * n // 15)}
    return [[int((row, column) in mines) for column in range(n)] for row in range(n)]


def solution(board: list[list[int]]) -> int:
    """A cell is safe if the block of three by three around it has no mine."""
    around = [slice(max(0, i - 1), i + 2) for i in range(len(board))]
    return sum(
        not any(1 in row[columns] for row in board[rows]) for rows in around for columns in around
    )
