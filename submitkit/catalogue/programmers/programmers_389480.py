"""완전범죄"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 12

Info = list[list[int]]


def describe(x: X) -> None:
    for _ in x.rows((1, 40)):
        x.ints(2, 1, 3)
    x.size(1, 120)
    x.size(1, 120)
    x.build(tight_limits)


def tight_limits(rng: Random, info: Info, n: int, m: int) -> tuple[Info, int, int]:
    """Each thief can afford about half of the items."""
    half = len(info) // 2
    n = sum(a for a, _ in info[:half]) + rng.randint(1, 3)
    m = sum(b for _, b in info[half:]) + rng.randint(0, 1)
    return info, n, m


def solution(info: Info, n: int, m: int) -> int:
    """Keep every pair of totals with which neither thief is caught."""
    totals = {(0, 0)}
    for trace_a, trace_b in info:
        if_a_steals = {(a + trace_a, b) for a, b in totals if a + trace_a < n}
        if_b_steals = {(a, b + trace_b) for a, b in totals if b + trace_b < m}
        totals = if_a_steals | if_b_steals
    return min((a for a, _ in totals), default=-1)
