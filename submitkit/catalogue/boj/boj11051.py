"""이항 계수 2"""

from math import comb

from submitkit.catalogue import X

MAX_SIZE = 100
MODULUS = 10_007


def describe(x: X) -> None:
    n = x.size(1, 1000)
    k = x.int(0, n)


def solution(stdin: str) -> str:
    """Take the remainder of the exact coefficient."""
    n, k = map(int, stdin.split())
    return str(comb(n, k) % MODULUS)
