"""약수 구하기"""

from submitkit.catalogue import X

MAX_SIZE = 200


def describe(x: X) -> None:
    n = x.size(1, 10_000)


def solution(n: int) -> list[int]:
    return [divisor for divisor in range(1, n + 1) if n % divisor == 0]
