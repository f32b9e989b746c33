"""베르트랑 공준"""

from itertools import accumulate
from math import isqrt
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
MAX_SIZE = 30


def describe(x: X) -> None:
    # The number of test cases is left open, so it is kept moderate.
    for _ in x.rows((1, 30), until=0):
        n = x.size(1, 123_456)
    x.build(numbers_of_all_sizes)


def numbers_of_all_sizes(rng: Random, text: str) -> list[object]:
    """Large numbers are then not all alike."""
    return [*(rng.randint(1, int(n)) for n in text.split()[:-1]), 0]


def solution(stdin: str) -> str:
    """One sieve of Eratosthenes, and prefix sums."""
    *queries, _ = map(int, stdin.split())
    top = 2 * max(queries)
    is_prime = [number >= 2 for number in range(top + 1)]
    for factor in range(2, isqrt(top) + 1):
        if is_prime[factor]:
            for multiple in range(factor * factor, top + 1, factor):
                is_prime[multiple] = False
    primes_up_to = list(accumulate(map(int, is_prime)))
    return "\n".join(str(primes_up_to[2 * n] - primes_up_to[n]) for n in queries)
