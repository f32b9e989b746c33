"""부대복귀"""

from collections import Counter, deque
from random import Random

from submitkit.catalogue import X

Roads = list[list[int]]


def describe(x: X) -> None:
    n = x.size(3, 100_000)
    x.edges(n, (2, min(500_000, n * (n - 1) // 2)), simple=True)
    x.ints((1, 500), 1, n)
    x.int(1, n)
    x.build(few_roads)


def few_roads(
    rng: Random, n: int, roads: Roads, sources: list[int], destination: int
) -> tuple[int, Roads, list[int], int]:
    """Many regions are cut off, and one member is there already."""
    roads = roads[: max(2, 3 * n // 4)]
    ends = Counter(region for road in roads for region in road)
    [(destination, _)] = ends.most_common(1)
    sources[rng.randrange(len(sources))] = destination
    return n, roads, sources, destination


def solution(n: int, roads: list[list[int]], sources: list[int], destination: int) -> list[int]:
    """Search breadth first from the destination, once for all the sources."""
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in roads:
        neighbours[a].append(b)
        neighbours[b].append(a)
    distance = [-1] * (n + 1)
    distance[destination] = 0
    queue = deque([destination])
    while queue:
        area = queue.popleft()
        for other in neighbours[area]:
            if distance[other] == -1:
                distance[other] = distance[area] + 1
                queue.append(other)
    return [distance[source] for source in sources]
