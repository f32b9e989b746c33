"""나누어 떨어지는 숫자 배열"""

from random import Random

from submitkit.catalogue import X

# The statement gives no bound.
LONGEST, HIGHEST = 10_000, 1_000_000


def describe(x: X) -> None:
    x.ints((1, LONGEST), 1, HIGHEST, distinct=True)
    x.int(1, HIGHEST)
    x.build(a_small_divisor)


def a_small_divisor(rng: Random, arr: list[int], divisor: int) -> tuple[list[int], int]:
    return rng.sample(range(1, 10 * len(arr) + 1), len(arr)), rng.randint(1, 6)


def solution(arr: list[int], divisor: int) -> list[int]:
    multiples = sorted(number for number in arr if number % divisor == 0)
    return multiples or [-1]
