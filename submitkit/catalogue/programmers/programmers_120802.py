"""두 수의 합"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    num1 = x.int(-50_000, 50_000)
    num2 = x.int(-50_000, 50_000)


def solution(num1: int, num2: int) -> int:
    return num1 + num2
