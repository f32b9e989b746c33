"""소수 구하기"""

from math import isqrt
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 60


def describe(x: X) -> None:
    m = x.size(1, 999_983)  # No greater prime is in range.
    n = x.size(m, 1_000_000)
    x.build(from_one, up_to_the_square_of_a_prime, one_prime_alone)
    assert any(map(is_prime, range(m, n + 1))), "there must be at least one prime from M to N"


def is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, isqrt(number) + 1))


def last_prime(most: int) -> int:
    return next(filter(is_prime, range(most, 1, -1)), 2)


def from_one(rng: Random, text: str) -> list[object]:
    """The range is as wide as can be, and starts at 1, which is no prime."""
    return [(1, max(2, int(text.split()[1])))]


def up_to_the_square_of_a_prime(rng: Random, text: str) -> list[object]:
    """The last number has no divisor below its root."""
    n = last_prime(isqrt(int(text.split()[1]))) ** 2
    return [(rng.randint(1, last_prime(n)), n)]


def one_prime_alone(rng: Random, text: str) -> list[object]:
    """Both ends of the range are the same prime."""
    prime = last_prime(int(text.split()[1]))
    return [(prime, prime)]


def solution(stdin: str) -> str:
    """The sieve of Eratosthenes."""
    m, n = map(int, stdin.split())
    is_left = [number > 1 for number in range(n + 1)]
    for number in range(2, isqrt(n) + 1):
        if is_left[number]:
            for multiple in range(number * number, n + 1, number):
                is_left[multiple] = False
    return "\n".join(str(number) for number in range(m, n + 1) if is_left[number])
