"""최단경로"""

from heapq import heappop, heappush
from math import inf
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    # An edge joins two different vertices, so there are at least two.
    vertices = x.size(2, 20_000)
    edges = x.size(1, 300_000)
    x.line()
    start = x.int(1, vertices)
    for _ in x.edges(vertices, edges, directed=True, loops=False):
        weight = x.int(1, 10)
    x.build(shortcuts_that_come_late)


def shortcuts_that_come_late(rng: Random, text: str) -> list[object]:
    """Heavy edges jump ahead of a light path, so each distance improves many times."""
    vertices, count = map(int, text.split(maxsplit=2)[:2])
    edges = [(a, a + 1, 1) for a in range(1, min(vertices, count + 1))]
    while len(edges) < count:
        a = rng.randint(1, vertices - 1)
        edges.append((a, min(vertices, a + rng.randint(2, 9)), 10))
    return [(vertices, count), 1, *reversed(edges)]


def solution(stdin: str) -> str:
    """Dijkstra's algorithm."""
    vertices, _, start, *numbers = map(int, stdin.split())
    leaving: list[list[tuple[int, int]]] = [[] for _ in range(vertices + 1)]
    for a, b, weight in zip(numbers[::3], numbers[1::3], numbers[2::3]):
        leaving[a].append((b, weight))
    best = [inf] * (vertices + 1)
    best[start] = 0
    heap = [(0, start)]
    while heap:
        distance, a = heappop(heap)
        if distance > best[a]:
            continue
        for b, weight in leaving[a]:
            if distance + weight < best[b]:
                best[b] = distance + weight
                heappush(heap, (distance + weight, b))
    return "\n".join("INF" if distance == inf else str(distance) for distance in best[1:])
