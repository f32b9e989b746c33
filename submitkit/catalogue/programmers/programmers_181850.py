"""정수 부분"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement does not say how many places there are, and its examples have two.
    flo = x.decimal(0, 100, 2)


def solution(flo: float) -> int:
    return int(flo)
