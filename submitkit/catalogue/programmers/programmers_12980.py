"""점프와 순간 이동"""

from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True


def describe(x: X) -> None:
    x.int(1, 10**9)
    x.build(a_short_way, next_to_a_power_of_two)


def a_short_way(rng: Random, n: int) -> int:
    return rng.randint(1, 1000)


def next_to_a_power_of_two(rng: Random, n: int) -> int:
    """The answer is highest just below one, and lowest on it."""
    return max(1, (1 << (n.bit_length() - 1)) - rng.randint(0, 1))


def solution(n: int) -> int:
    """Going backwards, halve the distance when it is even and pay for one step when it is odd."""
    battery = 0
    while n:
        battery += n % 2
        n //= 2
    return battery
