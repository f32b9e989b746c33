"""이차원 배열 대각선 순회하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement says that values start at 1, but its example has a 0.
    board = x.grid((1, 100), (1, 100), range(10_001))
    k = x.int(0, len(board) + len(board[0]) - 1)


def solution(board: list[list[int]], k: int) -> int:
    return sum(value for i, row in enumerate(board) for j, value in enumerate(row) if i + j <= k)
