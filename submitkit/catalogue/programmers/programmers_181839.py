"""주사위 게임 1"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    a = x.int(1, 6)
    b = x.int(1, 6)


def solution(a: int, b: int) -> int:
    if a % 2 and b % 2:
        return a * a + b * b
    return 2 * (a + b) if a % 2 or b % 2 else abs(a - b)
