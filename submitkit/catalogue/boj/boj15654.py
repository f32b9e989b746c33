"""N과 M (5)"""

from itertools import permutations
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 8)
    m = x.size(1, n)
    x.line()
    values = x.ints(n, 1, 10_000, distinct=True)
    x.build(values_of_mixed_lengths)


def values_of_mixed_lengths(rng: Random, text: str) -> list[object]:
    """The values sort differently as text, and some join into the same digits."""
    n, m = map(int, text.split()[:2])
    return [(n, m), rng.sample((1, 2, 9, 10, 11, 12, 21, 100, 999, 9999, 10_000), n)]


def solution(stdin: str) -> str:
    """List the permutations of the sorted values."""
    _, m, *values = stdin.split()
    return "\n".join(map(" ".join, permutations(sorted(values, key=int), int(m))))
