"""음양 더하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    absolutes = x.ints((1, 1000), 1, 1000)
    for _ in x.items(len(absolutes)):
        x.pick(True, False)


def solution(absolutes: list[int], signs: list[bool]) -> int:
    return sum(value if is_positive else -value for value, is_positive in zip(absolutes, signs))
