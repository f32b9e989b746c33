"""실패율"""

from collections import Counter

from submitkit.catalogue import X

MAX_SIZE = 15


def describe(x: X) -> None:
    n = x.size(1, 500)
    x.ints((1, 200_000), 1, n + 1)


def solution(N: int, stages: list[int]) -> list[int]:
    """The sort is stable, so of two stages with equal rates the lower comes first."""
    stuck = Counter(stages)
    reached = len(stages)
    rates = {}
    for stage in range(1, N + 1):
        rates[stage] = stuck[stage] / reached if reached else 0
        reached -= stuck[stage]
    return sorted(rates, key=lambda stage: -rates[stage])
