"""각도기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    angle = x.int(1, 180)


def solution(angle: int) -> int:
    if angle <= 90:
        return 2 if angle == 90 else 1
    return 4 if angle == 180 else 3
