"""파티"""

from heapq import heappop, heappush
from math import inf
from random import Random

from submitkit.catalogue import X

Road = tuple[int, int, int]


def describe(x: X) -> None:
    # There is a road, so there are two villages, and each needs a road out.
    n = x.size(2, 1000)
    m = x.size(n, min(10_000, n * (n - 1)))
    party = x.int(1, n)
    roads = [(a, b, x.int(1, 100)) for a, b in x.edges(n, m, directed=True, simple=True)]
    x.build(round_trips_for_all, a_one_way_ring, a_long_street, always=True)
    assert inf not in round_trips(n, party, roads), (
        "every student must be able to get to X and back"
    )


def round_trips_for_all(rng: Random, text: str) -> list[object]:
    """Chains of new villages lead from old ones to old ones, and drawn roads fill the rest."""
    n, m, party, *numbers = map(int, text.split())
    villages = rng.sample(range(1, n + 1), n)
    cuts = sorted(rng.sample(range(2, n), rng.randint(0, min(n - 2, m - n))))
    pairs: list[tuple[int, int]] = []
    for start, stop in zip([1, *cuts], [*cuts, n]):
        chain = [rng.choice(villages[:start]), *villages[start:stop], rng.choice(villages[:start])]
        pairs += zip(chain, chain[1:])
    pairs = list(dict.fromkeys([*pairs, *zip(numbers[::3], numbers[1::3])]))[:m]
    rng.shuffle(pairs)
    return [(n, m, party), *((a, b, time) for (a, b), time in zip(pairs, numbers[2::3]))]


def a_one_way_ring(rng: Random, text: str) -> list[object]:
    """One ring passes all villages, and slow roads jump ahead of its quick ones."""
    n, m, party = map(int, text.split(maxsplit=3)[:3])
    ring = rng.sample(range(1, n + 1), n)
    roads = []
    for index in range(m):
        jump, at = divmod(index, n)
        time = min(100, 3 * jump + rng.randint(1, 2))
        roads.append((ring[at], ring[(at + jump + 1) % n], time))
    return [(n, m, party), *reversed(roads)]


def a_long_street(rng: Random, text: str) -> list[object]:
    """The party is at one end of a slow two-way street, which gives the greatest answer."""
    n = int(text.split(maxsplit=1)[0])
    roads = [road for a in range(1, n) for road in ((a, a + 1, 100), (a + 1, a, 100))]
    return [(n, len(roads), rng.choice([1, n])), *roads]


def distances(n: int, start: int, roads: list[Road]) -> list[float]:
    leaving: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for a, b, time in roads:
        leaving[a].append((b, time))
    best = [inf] * (n + 1)
    heap = [(0, start)]
    while heap:
        distance, a = heappop(heap)
        if best[a] == inf:
            best[a] = distance
            for b, time in leaving[a]:
                heappush(heap, (distance + time, b))
    return best[1:]


def round_trips(n: int, party: int, roads: list[Road]) -> list[float]:
    there = distances(n, party, [(b, a, time) for a, b, time in roads])
    return [a + b for a, b in zip(there, distances(n, party, roads))]


def solution(stdin: str) -> str:
    """Dijkstra's algorithm from the party, along the roads and against them."""
    n, _, party, *numbers = map(int, stdin.split())
    roads = list(zip(numbers[::3], numbers[1::3], numbers[2::3]))
    return str(max(round_trips(n, party, roads)))
