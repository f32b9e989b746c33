"""숫자의 표현"""

from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True
MAX_SIZE = 100


def describe(x: X) -> None:
    x.size(1, 10_000)
    x.build(any_number, many_odd_divisors)


def any_number(rng: Random, n: int) -> int:
    return rng.randint(1, 10_000)


def many_odd_divisors(rng: Random, n: int) -> int:
    """Each of them gives one way."""
    return 315 * rng.randint(1, 10_000 // 315)


def solution(n: int) -> int:
    """From each first number, add the next ones until the sum reaches n."""
    ways = 0
    for first in range(1, n + 1):
        total = last = first
        while total < n:
            last += 1
            total += last
        if total == n:
            ways += 1
    return ways
