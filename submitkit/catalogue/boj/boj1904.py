"""01타일"""

from submitkit.catalogue import X

MAX_SIZE = 100
MODULUS = 15_746


def describe(x: X) -> None:
    length = x.size(1, 1_000_000)


def solution(stdin: str) -> str:
    """The Fibonacci recurrence, by which tile comes last."""
    shorter, ways = 0, 1
    for _ in range(int(stdin)):
        shorter, ways = ways, (shorter + ways) % MODULUS
    return str(ways)
