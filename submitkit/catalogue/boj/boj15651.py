"""N과 M (3)"""

from itertools import product

from submitkit.catalogue import X

MAX_SIZE = 6


def describe(x: X) -> None:
    n = x.size(1, 7)
    m = x.size(1, n)


def solution(stdin: str) -> str:
    """The Cartesian product comes in the wanted order."""
    n, m = map(int, stdin.split())
    numbers = [str(number) for number in range(1, n + 1)]
    return "\n".join(map(" ".join, product(numbers, repeat=m)))
