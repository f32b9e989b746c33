"""자연수 뒤집어 배열로 만들기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.int(1, 10**10)


def solution(n: int) -> list[int]:
    return [int(digit) for digit in reversed(str(n))]
