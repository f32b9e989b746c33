"""주사위의 개수"""

from math import prod

from submitkit.catalogue import X


def describe(x: X) -> None:
    box = x.ints(3, 1, 100)
    n = x.int(1, min(50, *box))


def solution(box: list[int], n: int) -> int:
    return prod(side // n for side in box)
