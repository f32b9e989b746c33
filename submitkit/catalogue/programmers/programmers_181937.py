"""n의 배수"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    num = x.int(2, 100)
    n = x.int(2, 9)


def solution(num: int, n: int) -> int:
    return int(num % n == 0)
