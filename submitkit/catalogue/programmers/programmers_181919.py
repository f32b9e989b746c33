"""콜라츠 수열 만들기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.int(1, 1000)


def solution(n: int) -> list[int]:
    sequence = [n]
    while n != 1:
        n = 3 * n + 1 if n % 2 else n // 2
        sequence.append(n)
    return sequence
