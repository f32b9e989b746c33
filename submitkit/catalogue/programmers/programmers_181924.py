"""수열과 구간 쿼리 3"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    # A query has two different indices, so there are at least two values.
    arr = x.ints((2, 1000), 0, 1_000_000)
    for _ in x.rows((1, 1000)):
        i = x.int(0, len(arr) - 2)
        j = x.int(i + 1, len(arr) - 1)


def solution(arr: list[int], queries: list[list[int]]) -> list[int]:
    arr = list(arr)
    for i, j in queries:
        arr[i], arr[j] = arr[j], arr[i]
    return arr
