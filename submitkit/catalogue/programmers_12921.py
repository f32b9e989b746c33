"""소수 찾기"""

from submitkit.catalogue import X

EFFICIENCY_TEST = True
MAX_SIZE = 200


def describe(x: X) -> None:
    x.size(2, 1_000_000)


def solution(n: int) -> int:
    """This is the sieve of Eratosthenes."""
    is_prime = [False, False] + [True] * (n - 1)
    for number in range(2, n + 1):
        if is_prime[number]:
            for multiple in range(2 * number, n + 1, number):
                is_prime[multiple] = False
    return sum(is_prime)
