"""행렬의 덧셈"""

from submitkit.catalogue import X

VALUES = range(-1000, 1001)  # The statement gives no bound.

Matrix = list[list[int]]


def describe(x: X) -> None:
    arr1 = x.grid((1, 500), (1, 500), VALUES)
    x.grid(len(arr1), len(arr1[0]), VALUES)


def solution(arr1: Matrix, arr2: Matrix) -> Matrix:
    return [[a + b for a, b in zip(row1, row2)] for row1, row2 in zip(arr1, arr2)]
