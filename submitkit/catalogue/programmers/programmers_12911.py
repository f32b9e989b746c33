"""다음 큰 숫자"""

from submitkit.catalogue import X

EFFICIENCY_TEST = True
UNNOTICED = "TLE WA"


def describe(x: X) -> None:
    x.int(1, 1_000_000)


def solution(n: int) -> int:
    """Count upwards until a number has as many ones."""
    ones = bin(n).count("1")
    number = n + 1
    while bin(number).count("1") != ones:
        number += 1
    return number
