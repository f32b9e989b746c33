"""합승 택시 요금"""

from itertools import pairwise
from random import Random

from submitkit.catalogue import X

UNNOTICED = "RE"
EFFICIENCY_TEST = True
MOST_FARE = 100_000
NO_WAY = 10**9

Fares = list[list[int]]
Input = tuple[int, int, int, int, Fares]


def describe(x: X) -> None:
    n = x.size(3, 200)
    s = x.int(1, n)
    a = x.int(1, n, where=lambda place: place != s)
    b = x.int(1, n, where=lambda place: place not in (s, a))
    roads = []
    for road in x.edges(n, (2, n * (n - 1) // 2), simple=True):
        x.int(1, MOST_FARE)
        roads.append(list(road))
    x.build(homes_within_reach, one_long_and_costly_road, always=True)
    assert {a, b} <= within_reach(s, roads), "both a and b must be reachable from s"


def homes_within_reach(rng: Random, n: int, s: int, a: int, b: int, fares: Fares) -> Input:
    for home in a, b:
        reached = within_reach(s, fares)
        if home not in reached:
            fares.append([rng.choice(sorted(reached)), home, rng.choice(fares)[2]])
    return n, s, a, b, fares


def one_long_and_costly_road(rng: Random, n: int, s: int, a: int, b: int, fares: Fares) -> Input:
    road = rng.sample(range(1, n + 1), n)
    return n, road[0], road[-1], road[-2], [[c, d, MOST_FARE] for c, d in pairwise(road)]


def within_reach(start: int, roads: Fares) -> set[int]:
    reached: set[int] = set()
    found = {start}
    while found:
        reached |= found
        found = {end for c, d, *_ in roads if c in found or d in found for end in (c, d)} - reached
    return reached


def solution(n: int, s: int, a: int, b: int, fares: Fares) -> int:
    """Find all the cheapest fares by Floyd and Warshall's method, and try each place to part."""
    places = range(1, n + 1)
    cost = [[NO_WAY] * (n + 1) for _ in range(n + 1)]
    for place in places:
        cost[place][place] = 0
    for c, d, fare in fares:
        cost[c][d] = cost[d][c] = fare
    for via in places:
        for start in places:
            for end in places:
                if cost[start][via] + cost[via][end] < cost[start][end]:
                    cost[start][end] = cost[start][via] + cost[via][end]
    return min(cost[s][parting] + cost[parting][a] + cost[parting][b] for parting in places)
