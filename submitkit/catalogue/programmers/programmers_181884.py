"""n보다 커질 때까지 더하기"""

from itertools import accumulate
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    numbers = x.ints((1, 100), 1, 100)
    n = x.int(0, sum(numbers) - 1)
    x.build(a_sum_that_equals_n)


def a_sum_that_equals_n(rng: Random, numbers: list[int], n: int) -> tuple[list[int], int]:
    """The sum is exactly n on its way, which is not yet enough."""
    return numbers, sum(numbers[: rng.randrange(len(numbers))])


def solution(numbers: list[int], n: int) -> int:
    return next(total for total in accumulate(numbers) if total > n)
