"""연속 부분 수열 합의 개수"""

from itertools import accumulate

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.ints((3, 1000), 1, 1000)


def solution(elements: list[int]) -> int:
    """Collect the running sums of each rotation."""
    sums: set[int] = set()
    for start in range(len(elements)):
        sums.update(accumulate(elements[start:] + elements[:start]))
    return len(sums)
