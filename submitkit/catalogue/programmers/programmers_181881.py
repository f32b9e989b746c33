"""조건에 맞게 수열 변환하기 2"""

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    arr = x.ints((1, 1_000_000), 1, 100)


def solution(arr: list[int]) -> int:
    """Equal values change alike, so follow each different one until it rests."""
    return max(map(steps_to_rest, set(arr)))


def steps_to_rest(value: int) -> int:
    steps = 0
    while (value >= 50) == (value % 2 == 0):
        value = 2 * value + 1 if value % 2 else value // 2
        steps += 1
    return steps
