"""점의 위치 구하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    dot = x.ints(2, -500, 500, where=lambda value: value != 0)


def solution(dot: list[int]) -> int:
    if dot[1] > 0:
        return 1 if dot[0] > 0 else 2
    return 4 if dot[0] > 0 else 3
