"""양궁대회"""

from itertools import product
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
RINGS = 11


def describe(x: X) -> None:
    n = x.size(1, 10)
    x.ints(RINGS, 0, n, total=(n, n))
    x.build(scattered_arrows, arrows_near_the_centre, a_tie_beyond_the_lowest_ring)


def scattered_arrows(rng: Random, n: int, info: list[int]) -> tuple[int, list[int]]:
    hits = rng.choices(range(RINGS), k=n)
    return n, [hits.count(ring) for ring in range(RINGS)]


def arrows_near_the_centre(rng: Random, n: int, info: list[int]) -> tuple[int, list[int]]:
    """With one or two in each of the best rings, the match is close or cannot be won."""
    hits = [ring for ring in range(n) for _ in range(rng.randint(1, 2))][:n]
    return n, [hits.count(ring) for ring in range(RINGS)]


def a_tie_beyond_the_lowest_ring(rng: Random, n: int, info: list[int]) -> tuple[int, list[int]]:
    """Two best ways end on the same ring, so a higher one decides. Chance seldom makes that."""
    hits = [1, 1, 1, 4, 5, 6, *rng.choices(range(8, RINGS), k=4)]
    return len(hits), [hits.count(ring) for ring in range(RINGS)]


def solution(n: int, info: list[int]) -> list[int]:
    """Take each ring by one arrow or leave it alone. Spare arrows go to the ring worth nothing."""
    wins = []
    for shots in product(*[(0, hits + 1) for hits in info[:-1]]):
        if sum(shots) <= n and (lead := lead_of(shots, info)) > 0:
            wins.append((lead, [*shots, n - sum(shots)]))
    if not wins:
        return [-1]
    _, best = max(wins, key=lambda win: (win[0], win[1][::-1]))
    return best


def lead_of(shots: tuple[int, ...], info: list[int]) -> int:
    lead = 0
    for ring, (ours, theirs) in enumerate(zip(shots, info)):
        if ours > theirs:
            lead += 10 - ring
        elif theirs:
            lead -= 10 - ring
    return lead
