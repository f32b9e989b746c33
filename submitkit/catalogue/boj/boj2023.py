"""신기한 소수"""

from math import isqrt

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 8)


def is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, isqrt(number) + 1))


def solution(stdin: str) -> str:
    """Append one digit at a time, and keep the primes."""
    found = [0]
    for _ in range(int(stdin)):
        longer = [10 * start + digit for start in found for digit in range(10)]
        found = list(filter(is_prime, longer))
    return "\n".join(map(str, found))
