"""[PCCE 기출문제] 6번 / 물 부족"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    storage = x.int(1000, 1_000_000)
    usage = x.int(500, 30_000)
    change = x.ints((1, 30), -99, 500)
    x.build(mild_changes, just_enough_water)
    # The statement rounds down, but its worked example does not always, and the judge accepts
    # other roundings. So no input here depends on the rounding.
    # One example's table has 1 for a first month that runs dry, where its explanation has 0.
    assert dry_month(storage, usage, change) == dry_month(storage, usage, change, rounds_up=True), (
        "the answer must not depend on how the usage is rounded"
    )


def dry_month(storage: int, usage: int, change: list[int], rounds_up: bool = False) -> int:
    for month, percent in enumerate(change):
        usage = (usage * (100 + percent) + (99 if rounds_up else 0)) // 100
        storage -= usage
        if storage < 0:
            return month
    return -1


def mild_changes(
    rng: Random, storage: int, usage: int, change: list[int]
) -> tuple[int, int, list[int]]:
    """The usage stays about level, so the water lasts for many months."""
    return storage, usage, [rng.randint(-30, 30) for _ in change]


def just_enough_water(
    rng: Random, storage: int, usage: int, change: list[int]
) -> tuple[int, int, list[int]]:
    """The water runs out exactly at the end of a month, or is one unit short of that."""
    storage = usage * rng.randint(1, len(change)) - rng.randint(0, 1)
    return max(1000, storage), usage, [0] * len(change)


def solution(storage: int, usage: int, change: list[int]) -> int:
    return dry_month(storage, usage, change)
