"""3진법 뒤집기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.int(1, 100_000_000)
    x.build(near_a_power_of_three)


def near_a_power_of_three(rng: Random, n: int) -> int:
    power: int = 3 ** rng.randint(1, 16)
    return power + rng.randint(-1, 1)


def solution(n: int) -> int:
    """Move the digits over one by one, the lowest first."""
    mirrored = 0
    while n:
        n, digit = divmod(n, 3)
        mirrored = 3 * mirrored + digit
    return mirrored
