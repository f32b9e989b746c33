"""등산코스 정하기"""

from heapq import heappop, heappush
from random import Random

from submitkit.catalogue import X

LONGEST = 10_000_000

Paths = list[list[int]]
Mountain = tuple[int, Paths, list[int], list[int]]


def describe(x: X) -> None:
    n = x.size(2, 50_000)
    most = min(200_000, n * (n - 1) // 2)
    for _ in x.edges(n, (n - 1, most), simple=True, connected=True, ordered=True):
        x.int(1, LONGEST)
    gates = x.ints((1, n), 1, n, distinct=True)
    summits = x.ints((1, n), 1, n, distinct=True)
    x.build(one_gate_and_one_summit, many_gates_and_summits, many_ties, a_busy_hub, always=True)
    assert set(gates).isdisjoint(summits), "no point may be both a gate and a summit"


def one_gate_and_one_summit(rng: Random, n: int, paths: Paths, *_: list[int]) -> Mountain:
    return n, paths, [1], [n]


def many_gates_and_summits(rng: Random, n: int, paths: Paths, *_: list[int]) -> Mountain:
    places = rng.sample(range(1, n + 1), rng.randint(2, n))
    cut = rng.randint(1, len(places) - 1)
    return n, paths, places[:cut], places[cut:]


def many_ties(rng: Random, n: int, paths: Paths, *_: list[int]) -> Mountain:
    """There is one gate, and a low summit may lie behind a higher one."""
    gate, *summits = rng.sample(range(1, n + 1), max(2, (n + 1) // 2))
    return n, [[a, b, rng.randint(1, 3)] for a, b, _ in paths], [gate], summits


def a_busy_hub(rng: Random, n: int, paths: Paths, *_: list[int]) -> Mountain:
    """Each further shelter offers a gentler way to one place, which is next to them all."""
    hub, shelters = n - 1, range(2, n - 1)
    paths = [[1, shelter, shelter] for shelter in shelters]
    paths += [[shelter, hub, 2 * n - shelter] for shelter in shelters]
    return n, [*paths, [hub, n, LONGEST]], [1], [n]


def solution(n: int, paths: Paths, gates: list[int], summits: list[int]) -> list[int]:
    """Dijkstra's search from all gates at once, where a way costs as much as its longest path."""
    neighbours: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for a, b, time in paths:
        neighbours[a].append((b, time))
        neighbours[b].append((a, time))
    for summit in summits:
        neighbours[summit] = []  # The way back is the way up, so no course goes on from here.
    lowest = [LONGEST + 1] * (n + 1)
    for gate in gates:
        lowest[gate] = 0
    heap = [(0, gate) for gate in sorted(gates)]
    while heap:
        intensity, place = heappop(heap)
        if intensity > lowest[place]:
            continue
        for other, time in neighbours[place]:
            needed = max(intensity, time)
            if needed < lowest[other]:
                lowest[other] = needed
                heappush(heap, (needed, other))
    intensity, summit = min((lowest[summit], summit) for summit in summits)
    return [summit, intensity]
