"""파괴되지 않은 건물"""

from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True
ATTACK, HEAL = 1, 2

Rows = list[list[int]]


def describe(x: X) -> None:
    board = x.grid((1, 1000), (1, 1000), range(1, 1001))
    last_row, last_column = len(board) - 1, len(board[0]) - 1
    for _ in x.rows((1, 250_000)):
        x.int(ATTACK, HEAL)
        top = x.int(0, last_row)
        left = x.int(0, last_column)
        x.int(top, last_row)
        x.int(left, last_column)
        x.int(1, 500)
    x.build(weak_buildings)


def weak_buildings(rng: Random, board: Rows, skill: Rows) -> tuple[Rows, Rows]:
    """Many buildings end at exactly 0 or 1."""
    board = [rng.choices([1, 2, 3], k=len(row)) for row in board]
    return board, [[*row[:-1], rng.randint(1, 3)] for row in skill]


def solution(board: Rows, skill: Rows) -> int:
    """Each skill marks the corners of its rectangle, and prefix sums spread it over the rest."""
    height, width = len(board), len(board[0])
    changes = [[0] * (width + 1) for _ in range(height + 1)]
    for kind, top, left, bottom, right, degree in skill:
        change = -degree if kind == ATTACK else degree
        changes[top][left] += change
        changes[top][right + 1] -= change
        changes[bottom + 1][left] -= change
        changes[bottom + 1][right + 1] += change
    standing = 0
    totals = [0] * width
    for row, marks in zip(board, changes):
        running = 0
        for column, durability in enumerate(row):
            running += marks[column]
            totals[column] += running
            if durability + totals[column] > 0:
                standing += 1
    return standing
