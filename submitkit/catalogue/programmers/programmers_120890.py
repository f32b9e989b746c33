"""가까운 수"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    array = x.ints((1, 100), 1, 100)
    n = x.int(1, 100)
    x.build(a_tie)


def a_tie(rng: Random, array: list[int], n: int) -> tuple[list[int], int]:
    """The nearest numbers are as far below n as above it."""
    n = rng.randint(10, 90)
    gap = rng.randint(1, 9)
    others = [value if abs(value - n) > gap else n + gap for value in array]
    return rng.sample([n - gap, n + gap, *others][: len(array)], len(array)), n


def solution(array: list[int], n: int) -> int:
    return min(array, key=lambda value: (abs(value - n), value))
