"""골드바흐의 추측"""

from math import isqrt
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 50


def describe(x: X) -> None:
    # The number of cases is not stated. This many leave time for trial division in each.
    cases = x.size(1, 5000)
    for _ in x.rows(cases):
        n = x.size(4, 10_000, where=lambda number: number % 2 == 0)
    x.build(numbers_of_all_sizes)


def numbers_of_all_sizes(rng: Random, text: str) -> list[object]:
    """Each number is anywhere up to the one that was drawn."""
    cases, *numbers = map(int, text.split())
    return [cases, *(2 * rng.randint(2, n // 2) for n in numbers)]


def solution(stdin: str) -> str:
    """Sieve the primes, and walk outwards from the half of each number."""
    numbers = list(map(int, stdin.split()[1:]))
    most = max(numbers)
    primes = set(range(2, most))
    for factor in range(2, isqrt(most) + 1):
        primes.difference_update(range(factor * factor, most, factor))
    lines = []
    for n in numbers:
        lower = n // 2
        while lower not in primes or n - lower not in primes:
            lower -= 1
        lines.append(f"{lower} {n - lower}")
    return "\n".join(lines)
