"""짝수는 싫어요"""

from submitkit.catalogue import X

MAX_SIZE = 100


def describe(x: X) -> None:
    n = x.size(1, 100)


def solution(n: int) -> list[int]:
    return list(range(1, n + 1, 2))
