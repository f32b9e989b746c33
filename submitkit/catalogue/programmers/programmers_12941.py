"""최솟값 만들기"""

from submitkit.catalogue import X

EFFICIENCY_TEST = True


def describe(x: X) -> None:
    first = x.ints((1, 1000), 1, 1000)
    x.ints(len(first), 1, 1000)


def solution(A: list[int], B: list[int]) -> int:
    """The smallest of one list goes with the largest of the other."""
    return sum(a * b for a, b in zip(sorted(A), sorted(B, reverse=True)))
