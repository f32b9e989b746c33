"""수열과 구간 쿼리 4"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr = x.ints((1, 1000), 0, 1_000_000)
    for _ in x.rows((1, 1000)):
        start = x.int(0, len(arr) - 1)
        end = x.int(start, len(arr) - 1)
        # The statement allows 0 but does not say what its multiples are. Accepted solutions
        # divide by k, so the judge has no such query.
        k = x.int(1, 5)


def solution(arr: list[int], queries: list[list[int]]) -> list[int]:
    arr = list(arr)
    for start, end, k in queries:
        for i in range(start, end + 1):
            if i % k == 0:
                arr[i] += 1
    return arr
