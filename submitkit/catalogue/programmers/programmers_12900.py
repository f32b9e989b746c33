"""2 x n 타일링"""

from submitkit.catalogue import X

EFFICIENCY_TEST = True
UNNOTICED = "RE"
MAX_SIZE = 50
MODULUS = 1_000_000_007


def describe(x: X) -> None:
    x.size(1, 60_000)


def solution(n: int) -> int:
    """A tiling ends with one upright tile or with two flat ones."""
    previous, ways = 1, 1
    for _ in range(n - 1):
        previous, ways = ways, (previous + ways) % MODULUS
    return ways
