"""연속 펄스 부분 수열의 합"""

from itertools import accumulate

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.ints((1, 500_000), -100_000, 100_000)


def solution(sequence: list[int]) -> int:
    """A run's sum is the difference of two prefix sums, and the other pulse only negates it."""
    pulsed = (-value if index % 2 else value for index, value in enumerate(sequence))
    sums = [0, *accumulate(pulsed)]
    return max(sums) - min(sums)
