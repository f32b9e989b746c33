"""배열 자르기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    numbers = x.ints((2, 30), 0, 1000)
    num1 = x.int(0, len(numbers) - 2)
    num2 = x.int(num1 + 1, len(numbers) - 1)


def solution(numbers: list[int], num1: int, num2: int) -> list[int]:
    return numbers[num1 : num2 + 1]
