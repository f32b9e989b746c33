"""홀짝에 따라 다른 값 반환하기"""

from submitkit.catalogue import X

MAX_SIZE = 100


def describe(x: X) -> None:
    n = x.size(1, 100)


def solution(n: int) -> int:
    numbers = range(n, 0, -2)
    return sum(numbers) if n % 2 else sum(number * number for number in numbers)
