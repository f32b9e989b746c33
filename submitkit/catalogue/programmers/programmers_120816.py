"""피자 나눠 먹기 (3)"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    slice = x.int(2, 10)
    n = x.int(1, 100)


def solution(slice: int, n: int) -> int:
    return (n + slice - 1) // slice
