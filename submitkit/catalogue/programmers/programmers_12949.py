"""행렬의 곱셈"""

from submitkit.catalogue import X

MAX_SIZE = 5
# The statement calls them natural numbers, but its range starts below zero.
ENTRIES = range(-10, 21)

Matrix = list[list[int]]


def describe(x: X) -> None:
    first = x.grid((2, 100), (2, 100), ENTRIES)
    x.grid(len(first[0]), (2, 100), ENTRIES)


def solution(arr1: Matrix, arr2: Matrix) -> Matrix:
    columns = list(zip(*arr2))
    return [[sum(a * b for a, b in zip(row, column)) for column in columns] for row in arr1]
