"""flag에 따라 다른 값 반환하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    a = x.int(-1000, 1000)
    b = x.int(-1000, 1000)
    flag = x.pick(True, False)


def solution(a: int, b: int, flag: bool) -> int:
    return a + b if flag else a - b
