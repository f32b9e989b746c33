"""콜라츠 추측"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
MOST_STEPS = 500


def describe(x: X) -> None:
    x.int(1, 7_999_999)
    x.build(about_500_steps)


def about_500_steps(rng: Random, num: int) -> int:
    """These take 499, 500, 501 and 502 steps."""
    return rng.choice([1_585_403, 3_030_267, 6_060_534, 2_018_075])


def solution(num: int) -> int:
    steps = 0
    while num != 1:
        num = 3 * num + 1 if num % 2 else num // 2
        steps += 1
    return steps if steps <= MOST_STEPS else -1
