"""짝수와 홀수"""

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    x.int(-(2**31), 2**31 - 1)


def solution(num: int) -> str:
    return "Odd" if num % 2 else "Even"
