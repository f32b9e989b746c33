"""배열 조각하기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr = x.ints((5, 100_000), 0, 100)
    left = len(arr)
    # The statement wants fewer queries than half of the length, but its example has just half.
    for turn in x.items((1, min(49, len(arr) // 2))):
        index = x.int(0, left - 1)
        left = left - index if turn % 2 else index + 1
    x.build(thin_cuts)


def thin_cuts(rng: Random, arr: list[int], query: list[int]) -> tuple[list[int], list[int]]:
    """Each query cuts off little, so the last ones still matter."""
    left, cuts = len(arr), []
    for turn in range(len(query)):
        dropped = rng.randint(0, min(2, left - 1))
        left -= dropped
        cuts.append(dropped if turn % 2 else left - 1)
    return arr, cuts


def solution(arr: list[int], query: list[int]) -> list[int]:
    for turn, index in enumerate(query):
        arr = arr[index:] if turn % 2 else arr[: index + 1]
    return arr
