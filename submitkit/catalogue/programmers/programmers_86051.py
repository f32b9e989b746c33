"""없는 숫자 더하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.ints((1, 9), 0, 9, distinct=True)


def solution(numbers: list[int]) -> int:
    return sum(digit for digit in range(10) if digit not in numbers)
