"""특정한 최단 경로"""

from heapq import heappop, heappush
from itertools import combinations, pairwise
from math import inf
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    # The statement says nothing of loops, so there are none.
    n = x.size(2, 800)
    edges = x.size(0, min(200_000, n * (n - 1) // 2))
    for _ in x.edges(n, edges, simple=True):
        weight = x.int(1, 1000)
    v1 = x.int(1, n - 1)
    v2 = x.int(2, n, where=lambda vertex: vertex != v1)
    x.build(a_light_path_with_heavy_shortcuts, there_and_back, one_vertex_cut_off)


def a_light_path_with_heavy_shortcuts(rng: Random, text: str) -> list[object]:
    """A shortcut costs more the more it skips, so each distance improves many times."""
    n, count = map(int, text.split(maxsplit=2)[:2])
    order = [1, *rng.sample(range(2, n + 1), n - 1)]
    pairs = sorted(combinations(range(n), 2), key=lambda pair: pair[1] - pair[0])
    edges = [(order[a], order[b], min(1000, 2 * (b - a) - 1)) for a, b in pairs[: max(count, n)]]
    rng.shuffle(edges)
    return [(n, len(edges)), *edges, text.splitlines()[-1]]


def there_and_back(rng: Random, text: str) -> list[object]:
    """Both ends of the trip are at one end of a heavy path, so its edges are used twice."""
    n = int(text.split(maxsplit=1)[0])
    path = [1, n, *rng.sample(range(2, n), n - 2)]
    edges = [(a, b, rng.randint(990, 1000)) for a, b in pairwise(path)]
    stops = rng.sample(path[-2:], 2) if n > 3 else text.splitlines()[-1]
    return [(n, n - 1), *edges, stops]


def one_vertex_cut_off(rng: Random, text: str) -> list[object]:
    """The start, the end or a stop loses its edges, so infinite distances are added up."""
    head, *edges, stops = text.splitlines()
    n = head.split()[0]
    lonely = rng.choice(("1", n, *stops.split()))
    edges = [edge for edge in edges if lonely not in edge.split()[:2]]
    return [(n, len(edges)), *edges, stops]


def solution(stdin: str) -> str:
    """Run Dijkstra's algorithm from both stops, and try them in both orders."""
    n, _, *numbers, v1, v2 = map(int, stdin.split())
    neighbours: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for a, b, weight in zip(numbers[::3], numbers[1::3], numbers[2::3]):
        neighbours[a].append((b, weight))
        neighbours[b].append((a, weight))
    first, second = distances(neighbours, v1), distances(neighbours, v2)
    total = first[v2] + min(first[1] + second[n], second[1] + first[n])
    return str(-1 if total == inf else total)


def distances(neighbours: list[list[tuple[int, int]]], start: int) -> list[float]:
    best = [inf] * len(neighbours)
    best[start] = 0
    heap = [(0, start)]
    while heap:
        distance, a = heappop(heap)
        if distance > best[a]:
            continue
        for b, weight in neighbours[a]:
            if distance + weight < best[b]:
                best[b] = distance + weight
                heappush(heap, (distance + weight, b))
    return best
