"""숫자 비교하기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    num1 = x.int(0, 10_000)
    num2 = x.int(0, 10_000)
    x.build(equal_numbers)


def equal_numbers(rng: Random, num1: int, num2: int) -> tuple[int, int]:
    """The number stands twice."""
    return num1, num1


def solution(num1: int, num2: int) -> int:
    return 1 if num1 == num2 else -1
