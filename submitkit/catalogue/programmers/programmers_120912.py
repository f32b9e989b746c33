"""7의 개수"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    array = x.ints((1, 100), 0, 100_000)


def solution(array: list[int]) -> int:
    return sum(str(number).count("7") for number in array)
