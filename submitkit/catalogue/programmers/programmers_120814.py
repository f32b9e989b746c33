"""피자 나눠 먹기 (1)"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.int(1, 100)


def solution(n: int) -> int:
    return (n + 6) // 7
