"""문자열로 변환"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.int(1, 10_000)


def solution(n: int) -> str:
    return str(n)
