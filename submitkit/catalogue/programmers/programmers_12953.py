"""N개의 최소공배수"""

from math import lcm
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
MAX_SIZE = 15
# The statement gives no bound, but the result is an int in C++ and Java.
LARGEST_RESULT = 2**31 - 1


def describe(x: X) -> None:
    arr = x.ints((1, 15), 1, 100)
    x.build(numbers_with_a_small_multiple, always=True)
    assert lcm(*arr) <= LARGEST_RESULT, "the least common multiple must be at most 2^31 - 1"


def numbers_with_a_small_multiple(rng: Random, arr: list[int]) -> list[int]:
    """Replace each number that would take the result past its bound."""
    kept: list[int] = []
    for number in arr:
        fitting = [value for value in range(1, 101) if lcm(value, *kept) <= LARGEST_RESULT]
        kept.append(number if number in fitting else rng.choice(fitting))
    return kept


def solution(arr: list[int]) -> int:
    return lcm(*arr)
