"""정수 찾기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    num_list = x.ints((3, 100), 1, 100)
    n = x.int(1, 100)
    x.build(a_member)


def a_member(rng: Random, num_list: list[int], n: int) -> tuple[list[int], int]:
    """The number is in the list."""
    return num_list, rng.choice(num_list)


def solution(num_list: list[int], n: int) -> int:
    return int(n in num_list)
