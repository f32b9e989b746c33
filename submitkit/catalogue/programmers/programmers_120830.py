"""양꼬치"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.int(1, 999)
    # An example shows that the lower bound is rounded down.
    k = x.int(n // 10, 999)


def solution(n: int, k: int) -> int:
    return 12_000 * n + 2000 * (k - n // 10)
