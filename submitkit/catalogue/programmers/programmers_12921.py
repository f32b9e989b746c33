"""소수 찾기"""

from math import isqrt
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
EFFICIENCY_TEST = True
MAX_SIZE = 200


def describe(x: X) -> None:
    x.size(2, 1_000_000)
    x.build(a_prime, the_square_of_a_prime)


def a_prime(rng: Random, n: int) -> int:
    """The last number must be counted too."""
    return prime_up_to(n)


def the_square_of_a_prime(rng: Random, n: int) -> int:
    """Only its root divides it."""
    return prime_up_to(max(2, isqrt(n))) ** 2


def prime_up_to(n: int) -> int:
    while any(n % divisor == 0 for divisor in range(2, isqrt(n) + 1)):
        n -= 1
    return n


def solution(n: int) -> int:
    """Trial division passes the efficiency test, so a sieve would be too strict a yardstick."""
    primes = [2]
    for number in range(3, n + 1, 2):
        for prime in primes:
            if prime * prime > number:
                primes.append(number)
                break
            if number % prime == 0:
                break
    return len(primes)
