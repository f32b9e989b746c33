"""배열의 평균값"""

from math import gcd
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    numbers = x.ints((1, 100), 0, 1000)
    x.build(a_round_mean, always=True)
    assert 2 * sum(numbers) % len(numbers) == 0, "the mean must end in .0 or .5"


def a_round_mean(rng: Random, numbers: list[int]) -> list[int]:
    """Some numbers are lowered until the mean is a multiple of a half."""
    excess = sum(numbers) % (len(numbers) // gcd(len(numbers), 2))
    lowered = []
    for number in numbers:
        taken = min(number, excess)
        lowered.append(number - taken)
        excess -= taken
    return lowered


def solution(numbers: list[int]) -> float:
    return sum(numbers) / len(numbers)
