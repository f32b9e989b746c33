"""나머지가 1이 되는 수 찾기"""

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    x.int(3, 1_000_000)


def solution(n: int) -> int:
    return next(divisor for divisor in range(2, n) if n % divisor == 1)
