"""N과 M (1)"""

from itertools import permutations

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 8)
    m = x.size(1, n)


def solution(stdin: str) -> str:
    """List the permutations, which come in the right order."""
    n, m = map(int, stdin.split())
    return "\n".join(map(" ".join, permutations(map(str, range(1, n + 1)), m)))
