"""N과 M (12)"""

from itertools import combinations_with_replacement
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 8)
    m = x.size(1, n)
    x.line()
    values = x.ints(n, 1, 10_000)
    x.build(repeats_of_mixed_lengths)


def repeats_of_mixed_lengths(rng: Random, text: str) -> list[object]:
    """Values repeat, sort differently as text, and may join into the same digits."""
    n, m = map(int, text.split()[:2])
    return [(n, m), rng.choices((1, 2, 9, 11, 12, 111, 9999, 10_000), k=n)]


def solution(stdin: str) -> str:
    """List the combinations, with repeats, of the different values."""
    _, m, *values = stdin.split()
    choices = combinations_with_replacement(sorted(set(values), key=int), int(m))
    return "\n".join(map(" ".join, choices))
