"""행렬 테두리 회전하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    rows = x.size(2, 100)
    columns = x.size(2, 100)
    for _ in x.rows((1, 10_000)):
        top = x.int(1, rows - 1)
        left = x.int(1, columns - 1)
        x.int(top + 1, rows)
        x.int(left + 1, columns)


def solution(rows: int, columns: int, queries: list[list[int]]) -> list[int]:
    """The matrix is one list, in which each cell's index is the number that it starts with."""
    numbers = list(range(rows * columns + 1))
    lowest = []
    for top, left, bottom, right in queries:
        top_left, top_right = (top - 1) * columns + left, (top - 1) * columns + right
        bottom_left, bottom_right = (bottom - 1) * columns + left, (bottom - 1) * columns + right
        border = [
            *range(top_left, top_right),
            *range(top_right, bottom_right, columns),
            *range(bottom_right, bottom_left, -1),
            *range(bottom_left, top_left, -columns),
        ]
        moved = [numbers[cell] for cell in border]
        for cell, number in zip(border[1:] + border[:1], moved):
            numbers[cell] = number
        lowest.append(min(moved))
    return lowest
