"""정사각형으로 만들기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr = x.grid((1, 100), (1, 100), range(1, 1001))


def solution(arr: list[list[int]]) -> list[list[int]]:
    side = max(len(arr), len(arr[0]))
    rows = [row + [0] * (side - len(row)) for row in arr]
    return rows + [[0] * side for _ in range(side - len(arr))]
