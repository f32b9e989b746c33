"""369게임"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    order = x.int(1, 1_000_000)


def solution(order: int) -> int:
    return sum(digit in "369" for digit in str(order))
