"""폰켓몬"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    count = x.size(2, 10_000, where=lambda n: n % 2 == 0, length_of=1)
    x.ints(count, 1, 200_000)
    x.build(few_kinds)


def few_kinds(rng: Random, nums: list[int]) -> list[int]:
    return rng.choices(nums[: len(nums) // 2 + 1], k=len(nums))


def solution(nums: list[int]) -> int:
    """Take one of each kind, until half of them all are taken."""
    return min(len(set(nums)), len(nums) // 2)
