"""수열과 구간 쿼리 1"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr = x.ints((1, 1000), 0, 1_000_000)
    for _ in x.rows((1, 1000)):
        start = x.int(0, len(arr) - 1)
        end = x.int(start, len(arr) - 1)


def solution(arr: list[int], queries: list[list[int]]) -> list[int]:
    arr = list(arr)
    for start, end in queries:
        for i in range(start, end + 1):
            arr[i] += 1
    return arr
