"""저주의 숫자 3"""

from submitkit.catalogue import X

MAX_SIZE = 100


def describe(x: X) -> None:
    n = x.size(1, 100)


def solution(n: int) -> int:
    number = 0
    for _ in range(n):
        number += 1
        while number % 3 == 0 or "3" in str(number):
            number += 1
    return number
