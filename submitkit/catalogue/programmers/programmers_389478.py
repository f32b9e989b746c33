"""택배 상자 꺼내기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.int(2, 100)
    x.int(1, 10)
    x.int(1, n)


def solution(n: int, w: int, num: int) -> int:
    """Count the boxes from this one on that stand in its column."""
    return sum(column(box, w) == column(num, w) for box in range(num, n + 1))


def column(box: int, width: int) -> int:
    floor, steps = divmod(box - 1, width)
    return width - 1 - steps if floor % 2 else steps
