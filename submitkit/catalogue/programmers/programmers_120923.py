"""연속된 수의 합"""

from submitkit.catalogue import X

MAX_SIZE = 30


def describe(x: X) -> None:
    num = x.size(1, 100)
    total = x.int(0, 1000, where=lambda total: (total - num * (num - 1) // 2) % num == 0)


def solution(num: int, total: int) -> list[int]:
    first = (total - num * (num - 1) // 2) // num
    return list(range(first, first + num))
