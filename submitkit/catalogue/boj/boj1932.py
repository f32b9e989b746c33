"""정수 삼각형"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 500)
    for row in x.rows(n):
        numbers = x.ints(row + 1, 0, 9999)


def solution(stdin: str) -> str:
    """Dynamic programming from the bottom row upwards."""
    rows = [list(map(int, line.split())) for line in stdin.strip().splitlines()[1:]]
    best = rows.pop()
    for row in reversed(rows):
        best = [number + max(left, right) for number, left, right in zip(row, best, best[1:])]
    return str(best[0])
