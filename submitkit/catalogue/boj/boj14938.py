"""서강그라운드"""

from heapq import heappop, heappush
from itertools import pairwise
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    # A road joins two different areas, so there are at least two.
    n = x.size(2, 100)
    radius = x.int(1, 15)
    # Whether two roads may join the same areas is left open. Here none do.
    roads = x.size(1, min(100, n * (n - 1) // 2))
    x.line()
    items = x.ints(n, 1, 30)
    for _ in x.edges(n, roads, simple=True):
        length = x.int(1, 15)
    x.build(short_roads, detours_that_are_shorter)


def short_roads(rng: Random, text: str) -> list[object]:
    """A search goes along many roads."""
    header, items, *roads = text.splitlines()
    return [header, items, *((*road.split()[:2], rng.randint(1, 4)) for road in roads)]


def detours_that_are_shorter(rng: Random, text: str) -> list[object]:
    """Long roads jump ahead of a path of short ones, so an area is first found by a worse way."""
    header, items, *_ = text.splitlines()
    n, _, count = map(int, header.split())
    areas = rng.sample(range(1, n + 1), min(n, count * 2 // 3 + 2))
    radius = min(15, rng.randint(len(areas) // 4 + 1, len(areas) // 2 + 1))
    path = [(a, b, 1) for a, b in pairwise(areas)]
    jumps = [(a, b, rng.randint(3, max(3, radius))) for a, b in zip(areas, areas[2:])]
    rng.shuffle(jumps)
    roads = (path + jumps)[:count]
    return [(n, radius, len(roads)), items, *reversed(roads)]


def solution(stdin: str) -> str:
    """Dijkstra's algorithm from each area."""
    n, radius, _, *numbers = map(int, stdin.split())
    items, roads = numbers[:n], numbers[n:]
    links: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for a, b, length in zip(roads[::3], roads[1::3], roads[2::3]):
        links[a].append((b, length))
        links[b].append((a, length))
    totals = []
    for start in range(1, n + 1):
        reached, heap = set(), [(0, start)]
        while heap:
            distance, a = heappop(heap)
            if distance <= radius and a not in reached:
                reached.add(a)
                for b, length in links[a]:
                    heappush(heap, (distance + length, b))
        totals.append(sum(items[a - 1] for a in reached))
    return str(max(totals))
