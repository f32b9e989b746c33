"""기사단원의 무기"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 50


def describe(x: X) -> None:
    x.size(1, 100_000)
    limit = x.int(2, 100)
    x.int(1, limit)
    x.build(a_low_limit)


def a_low_limit(rng: Random, number: int, limit: int, power: int) -> tuple[int, int, int]:
    limit = rng.randint(2, 8)
    return number, limit, rng.randint(1, limit)


def solution(number: int, limit: int, power: int) -> int:
    """A sieve counts the divisors: each number adds one to all its multiples."""
    counts = [0] * (number + 1)
    for divisor in range(1, number + 1):
        for multiple in range(divisor, number + 1, divisor):
            counts[multiple] += 1
    return sum(count if count <= limit else power for count in counts)
