"""x만큼 간격이 있는 n개의 숫자"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.int(-10_000_000, 10_000_000)
    x.size(1, 1000)


def solution(x: int, n: int) -> list[int]:
    return [x * times for times in range(1, n + 1)]
