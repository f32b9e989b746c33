"""3 x n 타일링"""

from submitkit.catalogue import X

EFFICIENCY_TEST = True
MAX_SIZE = 50
MODULUS = 1_000_000_007


def describe(x: X) -> None:
    x.size(1, 5000)


def solution(n: int) -> int:
    """A tiling ends with a block that no upright line cuts: 3 have width 2, and 2 each wider."""
    if n % 2:
        return 0
    ways, all_narrower = 1, 0
    for _ in range(n // 2):
        ways, all_narrower = (3 * ways + 2 * all_narrower) % MODULUS, all_narrower + ways
    return ways
