"""9로 나눈 나머지"""

from submitkit.catalogue import X

UNNOTICED = "RE"
MAX_SIZE = 25


def describe(x: X) -> None:
    number = x.text("[0-9]|[1-9][0-9]{1,99999}")


def solution(number: str) -> int:
    return sum(map(int, number)) % 9
