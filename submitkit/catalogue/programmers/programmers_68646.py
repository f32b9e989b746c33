"""풍선 터트리기"""

from itertools import accumulate

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.ints((1, 1_000_000), -(10**9), 10**9, distinct=True)


def solution(a: list[int]) -> int:
    """A balloon can be the last unless there are smaller ones on both sides of it."""
    lowest_from_left = set(accumulate(a, min))
    lowest_from_right = set(accumulate(reversed(a), min))
    return len(lowest_from_left | lowest_from_right)
