"""나머지 구하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    num1 = x.int(1, 100)
    num2 = x.int(1, 100)


def solution(num1: int, num2: int) -> int:
    return num1 % num2
