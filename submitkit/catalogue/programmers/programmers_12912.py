"""두 정수 사이의 합"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.int(-10_000_000, 10_000_000)
    x.int(-10_000_000, 10_000_000)
    x.build(numbers_near_zero)


def numbers_near_zero(rng: Random, a: int, b: int) -> tuple[int, int]:
    return rng.randint(-5, 5), rng.randint(-5, 5)


def solution(a: int, b: int) -> int:
    """The numbers average the same as the two ends."""
    count = abs(a - b) + 1
    return (a + b) * count // 2
