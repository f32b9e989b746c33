"""2×n 타일링 2"""

from submitkit.catalogue import X

MAX_SIZE = 100
MODULUS = 10_007


def describe(x: X) -> None:
    n = x.size(1, 1000)


def solution(stdin: str) -> str:
    """A tiling ends with one column in one way, or with two columns in two ways."""
    shorter, ways = 0, 1
    for _ in range(int(stdin)):
        shorter, ways = ways, (ways + 2 * shorter) % MODULUS
    return str(ways)
