"""N과 M (4)"""

from itertools import combinations_with_replacement

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 8)
    m = x.size(1, n)


def solution(stdin: str) -> str:
    """Combinations with repetition, which come in the right order."""
    n, m = map(int, stdin.split())
    sequences = combinations_with_replacement(range(1, n + 1), m)
    return "\n".join(" ".join(map(str, sequence)) for sequence in sequences)
