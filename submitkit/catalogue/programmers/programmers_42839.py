"""소수 찾기"""

from itertools import permutations
from math import isqrt
from random import Random
from string import digits

from submitkit.catalogue import X

UNNOTICED = "RE TLE"


def describe(x: X) -> None:
    x.word((1, 7), digits)
    x.build(different_digits)


def different_digits(rng: Random, numbers: str) -> str:
    return "".join(rng.sample(digits, len(numbers)))


def solution(numbers: str) -> int:
    """Every order of every choice of the pieces is tried."""
    candidates = {
        int("".join(pieces))
        for length in range(1, len(numbers) + 1)
        for pieces in permutations(numbers, length)
    }
    return sum(is_prime(number) for number in candidates)


def is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, isqrt(number) + 1))
