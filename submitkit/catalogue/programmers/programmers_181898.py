"""가까운 1 찾기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr = x.ints((3, 100_000), 0, 1)
    # The statement does not bound the index, so it stays inside the list.
    idx = x.int(0, len(arr) - 1)
    x.build(a_lone_one)


def a_lone_one(rng: Random, arr: list[int], idx: int) -> tuple[list[int], int]:
    """The only one may be far from the index, on either side."""
    place = rng.randrange(len(arr))
    return [int(i == place) for i in range(len(arr))], idx


def solution(arr: list[int], idx: int) -> int:
    """The search starts at the index itself, as an example shows."""
    return next((i for i in range(idx, len(arr)) if arr[i]), -1)
