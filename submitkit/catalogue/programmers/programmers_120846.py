"""합성수 찾기"""

from submitkit.catalogue import X

MAX_SIZE = 100


def describe(x: X) -> None:
    n = x.size(1, 100)


def solution(n: int) -> int:
    """Trial division."""
    return sum(any(number % d == 0 for d in range(2, number)) for number in range(4, n + 1))
