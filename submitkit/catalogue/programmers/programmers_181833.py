"""특별한 이차원 배열 1"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 100)


def solution(n: int) -> list[list[int]]:
    return [[int(i == j) for j in range(n)] for i in range(n)]
