"""멀리 뛰기"""

from submitkit.catalogue import X

MAX_SIZE = 100  # The count first passes the modulus at 30.
MODULUS = 1_234_567


def describe(x: X) -> None:
    x.size(1, 2000)


def solution(n: int) -> int:
    """The last jump comes from one of the two places before."""
    before, ways = 0, 1
    for _ in range(n):
        before, ways = ways, (before + ways) % MODULUS
    return ways
