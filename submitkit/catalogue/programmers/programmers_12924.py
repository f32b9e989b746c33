"""숫자의 표현"""

from submitkit.catalogue import X

EFFICIENCY_TEST = True
MAX_SIZE = 100


def describe(x: X) -> None:
    x.size(1, 10_000)


def solution(n: int) -> int:
    """From each first number, add the next ones until the sum reaches n."""
    ways = 0
    for first in range(1, n + 1):
        total = last = first
        while total < n:
            last += 1
            total += last
        if total == n:
            ways += 1
    return ways
