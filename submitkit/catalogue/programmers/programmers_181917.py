"""간단한 논리 연산"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    x1 = x.pick(False, True)
    x2 = x.pick(False, True)
    x3 = x.pick(False, True)
    x4 = x.pick(False, True)


def solution(x1: bool, x2: bool, x3: bool, x4: bool) -> bool:
    return (x1 or x2) and (x3 or x4)
