"""수열과 구간 쿼리 2"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr = x.ints((1, 1000), 0, 1_000_000)
    for _ in x.rows((1, 1000)):
        start = x.int(0, len(arr) - 1)
        end = x.int(start, len(arr) - 1)
        k = x.int(0, 1_000_000)
    x.build(bounds_from_the_list)


def bounds_from_the_list(
    rng: Random, arr: list[int], queries: list[list[int]]
) -> tuple[list[int], list[list[int]]]:
    """Each k is a value in its range, or just below one."""
    return arr, [
        [start, end, max(0, arr[rng.randint(start, end)] - rng.randint(0, 1))]
        for start, end, _ in queries
    ]


def solution(arr: list[int], queries: list[list[int]]) -> list[int]:
    return [
        min((value for value in arr[start : end + 1] if value > k), default=-1)
        for start, end, k in queries
    ]
