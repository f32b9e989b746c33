"""[PCCP 기출문제] 2번 / 석유 시추"""

from submitkit.catalogue import X

EFFICIENCY_TEST = True

Land = list[list[int]]


def describe(x: X) -> None:
    x.grid((1, 500), (1, 500), [0, 1])


def solution(land: Land) -> int:
    """Find each deposit once, and add its size to every column that it touches."""
    oil = [list(row) for row in land]
    yields = [0] * len(land[0])
    for row in range(len(land)):
        for column in range(len(land[0])):
            if oil[row][column]:
                deposit = drain(oil, row, column)
                for touched in {c for _, c in deposit}:
                    yields[touched] += len(deposit)
    return max(yields)


def drain(oil: Land, row: int, column: int) -> list[tuple[int, int]]:
    """Empty the deposit that has this cell, and return its cells."""
    oil[row][column] = 0
    deposit = [(row, column)]
    for r, c in deposit:
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < len(oil) and 0 <= x < len(oil[0]) and oil[y][x]:
                oil[y][x] = 0
                deposit.append((y, x))
    return deposit
