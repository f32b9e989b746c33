"""중복된 숫자 개수"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    array = x.ints((1, 100), 0, 1000)
    n = x.int(0, 1000)
    x.build(many_copies)


def many_copies(rng: Random, array: list[int], n: int) -> tuple[list[int], int]:
    """About half of the numbers are the one that is counted."""
    return [rng.choice([value, n]) for value in array], n


def solution(array: list[int], n: int) -> int:
    return array.count(n)
