"""자릿수 더하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.int(0, 1_000_000)


def solution(n: int) -> int:
    return sum(map(int, str(n)))
