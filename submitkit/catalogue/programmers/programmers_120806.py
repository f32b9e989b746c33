"""두 수의 나눗셈"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    num1 = x.int(1, 100)
    num2 = x.int(1, 100)


def solution(num1: int, num2: int) -> int:
    """Multiply first, so that all stays in whole numbers."""
    return num1 * 1000 // num2
