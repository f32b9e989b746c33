"""짝수 홀수 개수"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    num_list = x.ints((1, 100), 0, 1000)


def solution(num_list: list[int]) -> list[int]:
    odd = sum(number % 2 for number in num_list)
    return [len(num_list) - odd, odd]
