"""N개의 최소공배수"""

from math import lcm

from submitkit.catalogue import X

UNNOTICED = "WA"
MAX_SIZE = 15


def describe(x: X) -> None:
    x.ints((1, 15), 1, 100)


def solution(arr: list[int]) -> int:
    return lcm(*arr)
