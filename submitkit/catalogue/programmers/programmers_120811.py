"""중앙값 구하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    length = x.size(1, 99, where=lambda length: length % 2 == 1, length_of=1)
    array = x.ints(length, -999, 999)


def solution(array: list[int]) -> int:
    return sorted(array)[len(array) // 2]
