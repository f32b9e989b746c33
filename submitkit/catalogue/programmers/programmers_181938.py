"""두 수의 연산값 비교하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    a = x.int(1, 9999)
    b = x.int(1, 9999)


def solution(a: int, b: int) -> int:
    return max(int(f"{a}{b}"), 2 * a * b)
