"""소인수분해"""

from submitkit.catalogue import X

MAX_SIZE = 500


def describe(x: X) -> None:
    n = x.size(2, 10_000)


def solution(n: int) -> list[int]:
    """A divisor is prime if no smaller prime divisor divides it."""
    primes: list[int] = []
    for divisor in range(2, n + 1):
        if n % divisor == 0 and all(divisor % prime for prime in primes):
            primes.append(divisor)
    return primes
