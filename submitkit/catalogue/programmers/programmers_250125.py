"""[PCCE 기출문제] 9번 / 이웃한 칸"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

Board = list[list[str]]


def describe(x: X) -> None:
    n = x.size(1, 7, length_of=1)
    for _ in x.rows(n):
        for _ in x.items(n):
            x.word((1, 10), ascii_lowercase)
    x.int(0, n - 1)
    x.int(0, n - 1)
    x.build(two_colours, three_similar_names)


def two_colours(rng: Random, board: Board, h: int, w: int) -> tuple[Board, int, int]:
    return [rng.choices(board[0][:2], k=len(row)) for row in board], h, w


def three_similar_names(rng: Random, board: Board, h: int, w: int) -> tuple[Board, int, int]:
    stem = board[0][0][:9]
    return [rng.choices([stem, stem + "a", stem + "b"], k=len(row)) for row in board], h, w


def solution(board: Board, h: int, w: int) -> int:
    inside = range(len(board))
    return sum(
        board[row][column] == board[h][w]
        for row, column in [(h - 1, w), (h + 1, w), (h, w - 1), (h, w + 1)]
        if row in inside and column in inside
    )
