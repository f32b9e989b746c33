"""세균 증식"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.int(1, 10)
    t = x.int(1, 15)


def solution(n: int, t: int) -> int:
    return n << t
