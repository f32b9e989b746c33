"""배열 만들기 3"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr = x.ints((1, 100_000), 1, 99)
    for _ in x.rows(2):
        # The statement says that an interval starts at 1 or later, but its example has a 0.
        start = x.int(0, len(arr) - 1)
        end = x.int(start, len(arr) - 1)


def solution(arr: list[int], intervals: list[list[int]]) -> list[int]:
    return [value for start, end in intervals for value in arr[start : end + 1]]
