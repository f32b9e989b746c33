"""삼각형의 완성조건 (2)"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    sides = x.ints(2, 1, 1000)


def solution(sides: list[int]) -> int:
    """The third side lies strictly between the difference and the sum of the two."""
    return 2 * min(sides) - 1
