"""피보나치 수"""

from submitkit.catalogue import X

MAX_SIZE = 40  # The remainder first matters when n is 31.
MODULUS = 1_234_567


def describe(x: X) -> None:
    x.size(2, 100_000)


def solution(n: int) -> int:
    current, following = 0, 1
    for _ in range(n):
        current, following = following, (current + following) % MODULUS
    return current
