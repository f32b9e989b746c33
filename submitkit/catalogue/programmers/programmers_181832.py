"""정수를 나선형으로 배치하기"""

from submitkit.catalogue import X

MAX_SIZE = 30


def describe(x: X) -> None:
    n = x.size(1, 30)


def solution(n: int) -> list[list[int]]:
    """Walk on, and turn right at an edge or a filled cell."""
    grid = [[0] * n for _ in range(n)]
    row, column, down, right = 0, 0, 0, 1
    for number in range(1, n * n + 1):
        grid[row][column] = number
        is_inside = 0 <= row + down < n and 0 <= column + right < n
        if not is_inside or grid[row + down][column + right]:
            down, right = right, -down
        row, column = row + down, column + right
    return grid
