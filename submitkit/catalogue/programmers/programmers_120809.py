"""배열 두배 만들기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    numbers = x.ints((1, 1000), -10_000, 10_000)


def solution(numbers: list[int]) -> list[int]:
    return [2 * number for number in numbers]
