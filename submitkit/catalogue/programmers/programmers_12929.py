"""올바른 괄호의 갯수"""

from math import comb

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.size(1, 14)


def solution(n: int) -> int:
    """These are the Catalan numbers."""
    return comb(2 * n, n) // (n + 1)
