"""숫자 찾기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    num = x.int(1, 999_999)
    k = x.int(0, 9)


def solution(num: int, k: int) -> int:
    index = str(num).find(str(k))
    return -1 if index == -1 else index + 1
