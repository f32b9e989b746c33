"""플로이드"""

from math import inf
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    cities = x.size(2, 100)
    x.line()
    buses = x.size(1, 100_000)
    for _ in x.edges(cities, buses, directed=True, loops=False):
        cost = x.int(1, 100_000)
    x.build(a_dear_ring, no_way_back)


def a_dear_ring(rng: Random, text: str) -> list[object]:
    """One trip takes a bus of the highest cost from every city but the last."""
    cities, count = map(int, text.split(maxsplit=2)[:2])
    order = rng.sample(range(1, cities + 1), cities)
    buses = [(order[i % cities - 1], order[i % cities], 100_000) for i in range(count)]
    return [cities, count, *buses]


def no_way_back(rng: Random, text: str) -> list[object]:
    """Buses go a few places forward in a hidden order, so half of the trips are impossible."""
    cities, count = map(int, text.split(maxsplit=2)[:2])
    order = rng.sample(range(1, cities + 1), cities)
    buses = []
    for at in rng.choices(range(cities - 1), k=count):
        buses.append((order[at], rng.choice(order[at + 1 : at + 4]), rng.randint(1, 100_000)))
    return [cities, count, *buses]


def solution(stdin: str) -> str:
    """The Floyd-Warshall algorithm."""
    cities, _, *numbers = map(int, stdin.split())
    best = [[0 if a == b else inf for b in range(cities)] for a in range(cities)]
    for a, b, cost in zip(numbers[::3], numbers[1::3], numbers[2::3]):
        best[a - 1][b - 1] = min(best[a - 1][b - 1], cost)
    for via in range(cities):
        for row in best:
            row[:] = [min(direct, row[via] + onward) for direct, onward in zip(row, best[via])]
    return "\n".join(" ".join("0" if cost == inf else str(cost) for cost in row) for row in best)
