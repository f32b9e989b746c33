"""2개 이하로 다른 비트"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.ints((1, 100_000), 0, 10**15)
    x.build(long_runs_of_ones)


def long_runs_of_ones(rng: Random, numbers: list[int]) -> list[int]:
    """Counting upwards takes very long from these. They stay below 2 ** 49, and so in bounds."""
    return [(number // 2) | (2 ** rng.randint(1, 49) - 1) for number in numbers]


def solution(numbers: list[int]) -> list[int]:
    """Set the lowest zero bit, and clear the bit below it if there is one."""
    results = []
    for number in numbers:
        lowest_zero = ~number & (number + 1)
        results.append(number + lowest_zero - lowest_zero // 2)
    return results
