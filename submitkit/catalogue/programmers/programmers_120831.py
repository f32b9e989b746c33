"""짝수의 합"""

from submitkit.catalogue import X

MAX_SIZE = 100


def describe(x: X) -> None:
    n = x.size(1, 1000)


def solution(n: int) -> int:
    return sum(range(2, n + 1, 2))
