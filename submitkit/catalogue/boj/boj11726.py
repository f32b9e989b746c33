"""2×n 타일링"""

from submitkit.catalogue import X

MAX_SIZE = 40
MODULUS = 10_007


def describe(x: X) -> None:
    n = x.size(1, 1000)


def solution(stdin: str) -> str:
    """A tiling ends in one upright tile or in two flat ones, as in Fibonacci's recurrence."""
    shorter, ways = 0, 1
    for _ in range(int(stdin)):
        shorter, ways = ways, (shorter + ways) % MODULUS
    return str(ways)
