"""예산"""

from itertools import accumulate
from random import Random

from submitkit.catalogue import X

MOST_BUDGET = 10_000_000


def describe(x: X) -> None:
    x.ints((1, 100), 1, 100_000)
    x.int(1, MOST_BUDGET)
    x.build(a_tight_budget)


def a_tight_budget(rng: Random, d: list[int], budget: int) -> tuple[list[int], int]:
    needed = sum(sorted(d)[: rng.randint(1, len(d))])
    return d, max(1, min(needed + rng.randint(-1, 1), MOST_BUDGET))


def solution(d: list[int], budget: int) -> int:
    """The cheapest requests are paid first."""
    return sum(spent <= budget for spent in accumulate(sorted(d)))
