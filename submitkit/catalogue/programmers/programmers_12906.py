"""같은 숫자는 싫어"""

from submitkit.catalogue import X

EFFICIENCY_TEST = True


def describe(x: X) -> None:
    x.ints((1, 1_000_000), 0, 9)


def solution(arr: list[int]) -> list[int]:
    kept: list[int] = []
    for digit in arr:
        if not kept or kept[-1] != digit:
            kept.append(digit)
    return kept
