"""다리 놓기"""

from math import comb
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The number of test cases is not stated. This many can hold every pair once.
    cases = x.size(1, 435)
    for _ in x.rows(cases):
        west = x.size(1, 29)
        east = x.size(west, 29)
    x.build(different_pairs)


def different_pairs(rng: Random, text: str) -> list[object]:
    cases, *sites = map(int, text.split())
    most = max(sites)
    while most * (most + 1) // 2 < cases:
        most += 1
    pairs = [(west, east) for east in range(1, most + 1) for west in range(1, east + 1)]
    return [cases, *rng.sample(pairs, cases)]


def solution(stdin: str) -> str:
    """A binomial coefficient, since the choice of eastern sites fixes the bridges."""
    _, *sites = map(int, stdin.split())
    return "\n".join(str(comb(east, west)) for west, east in zip(sites[::2], sites[1::2]))
