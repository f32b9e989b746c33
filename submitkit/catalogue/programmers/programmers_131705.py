"""삼총사"""

from itertools import combinations
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.ints((3, 13), -1000, 1000)
    x.build(numbers_near_zero, a_hidden_trio)


def numbers_near_zero(rng: Random, number: list[int]) -> list[int]:
    return rng.choices(range(-3, 4), k=len(number))


def a_hidden_trio(rng: Random, number: list[int]) -> list[int]:
    a = rng.randint(-1000, 1000)
    b = rng.randint(max(-1000, -1000 - a), min(1000, 1000 - a))
    return rng.sample([a, b, -a - b, *number[3:]], len(number))


def solution(number: list[int]) -> int:
    return sum(sum(triple) == 0 for triple in combinations(number, 3))
