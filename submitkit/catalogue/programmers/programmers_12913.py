"""땅따먹기"""

from submitkit.catalogue import X

UNNOTICED = "WA"
EFFICIENCY_TEST = True
COLUMNS = 4


def describe(x: X) -> None:
    x.grid((1, 100_000), COLUMNS, range(1, 101))


def solution(land: list[list[int]]) -> int:
    """Keep the best total that ends in each column."""
    best = [0] * COLUMNS
    for row in land:
        best = [score + max(best[:i] + best[i + 1 :]) for i, score in enumerate(row)]
    return max(best)
