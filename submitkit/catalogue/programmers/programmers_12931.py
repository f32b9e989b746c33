"""자릿수 더하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.int(1, 100_000_000)


def solution(n: int) -> int:
    return sum(int(digit) for digit in str(n))
