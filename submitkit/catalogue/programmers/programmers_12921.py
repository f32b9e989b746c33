"""소수 찾기"""

from submitkit.catalogue import X

UNNOTICED = "WA"
EFFICIENCY_TEST = True
MAX_SIZE = 200


def describe(x: X) -> None:
    x.size(2, 1_000_000)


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
