"""배열 만들기 1"""

from submitkit.catalogue import X

MAX_SIZE = 50


def describe(x: X) -> None:
    n = x.size(1, 1_000_000)
    k = x.int(1, min(1000, n))


def solution(n: int, k: int) -> list[int]:
    return list(range(k, n + 1, k))
