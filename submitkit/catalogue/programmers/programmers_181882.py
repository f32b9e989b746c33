"""조건에 맞게 수열 변환하기 1"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr = x.ints((1, 1_000_000), 1, 100)


def solution(arr: list[int]) -> list[int]:
    return [changed(value) for value in arr]


def changed(value: int) -> int:
    if value >= 50:
        return value if value % 2 else value // 2
    return 2 * value if value % 2 else value
