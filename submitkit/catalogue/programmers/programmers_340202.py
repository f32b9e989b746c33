"""[PCCE 기출문제] 6번 / 물 부족"""

from itertools import accumulate
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    storage = x.int(1000, 1_000_000)
    usage = x.int(500, 30_000)
    change = x.ints((1, 30), -99, 500)
    x.build(mild_changes, just_enough_water)


def used_so_far(usage: int, change: list[int]) -> list[int]:
    """Return the total at the end of each month. A month's usage is rounded down."""
    months = []
    for percent in change:
        usage = usage * (100 + percent) // 100
        months.append(usage)
    return list(accumulate(months))


def mild_changes(
    rng: Random, storage: int, usage: int, change: list[int]
) -> tuple[int, int, list[int]]:
    """The usage stays about level, so the water lasts for many months."""
    return storage, usage, [rng.randint(-30, 30) for _ in change]


def just_enough_water(
    rng: Random, storage: int, usage: int, change: list[int]
) -> tuple[int, int, list[int]]:
    """The water runs out exactly at the end of a month, or is one unit short of that."""
    storage = rng.choice(used_so_far(usage, change)) - rng.randint(0, 1)
    return max(1000, min(1_000_000, storage)), usage, change


def solution(storage: int, usage: int, change: list[int]) -> int:
    totals = used_so_far(usage, change)
    return next((month for month, total in enumerate(totals) if total > storage), -1)
