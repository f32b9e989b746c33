"""가장 큰 정사각형 찾기"""

from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True
UNNOTICED = "WA"

Board = list[list[int]]


def describe(x: X) -> None:
    x.grid((1, 1000), (1, 1000), [0, 1])
    x.build(a_few_zeros)


def a_few_zeros(rng: Random, board: Board) -> Board:
    board = [[1] * len(row) for row in board]
    for _ in range(rng.randint(1, len(board))):
        rng.choice(board)[rng.randrange(len(board[0]))] = 0
    return board


def solution(board: Board) -> int:
    """A square that ends at a cell is one wider than the least of those at its three neighbours."""
    above = [0] * (len(board[0]) + 1)
    widest = 0
    for row in board:
        sides = [0]
        for column, cell in enumerate(row):
            sides.append(min(sides[column], above[column], above[column + 1]) + 1 if cell else 0)
        widest = max(widest, *sides)
        above = sides
    return widest * widest
