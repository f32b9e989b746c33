"""외판원 순회 2"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    cities = x.size(2, 10)
    costs = x.grid(cities, cities, range(1_000_001), diagonal=0)
    x.build(half_of_the_roads_missing, one_dear_ring, cheap_routes_with_no_way_home)
    assert tour_costs(costs), "a round trip through all the cities must be possible"


def with_a_ring(rng: Random, costs: list[list[int]], lowest: int) -> list[object]:
    """Add the missing roads of one tour."""
    order = rng.sample(range(len(costs)), len(costs))
    for a, b in zip(order, order[1:] + order[:1]):
        costs[a][b] = costs[a][b] or rng.randint(lowest, 1_000_000)
        costs[a][a] = 0
    return [len(costs), *costs]


def half_of_the_roads_missing(rng: Random, text: str) -> list[object]:
    rows = text.splitlines()[1:]
    return with_a_ring(rng, [[rng.choice([int(one), 0]) for one in row.split()] for row in rows], 1)


def one_dear_ring(rng: Random, text: str) -> list[object]:
    cities = int(text.split()[0])
    return with_a_ring(rng, [[0] * cities for _ in range(cities)], 1_000_000)


def cheap_routes_with_no_way_home(rng: Random, text: str) -> list[object]:
    """Only one road leads to the first city, and it is dear."""
    cities = int(text.split()[0])
    costs = [[0, *rng.choices(range(1, 10), k=cities - 1)] for _ in range(cities)]
    return with_a_ring(rng, costs, 1000)


def tour_costs(costs: list[list[int]]) -> list[int]:
    """Return the cost of the best tour for each city that can come last."""
    best = {(1, 0): 0}
    for _ in costs[1:]:
        longer: dict[tuple[int, int], int] = {}
        for (visited, a), spent in best.items():
            for b, cost in enumerate(costs[a]):
                if cost and not visited >> b & 1:
                    state = visited | 1 << b, b
                    longer[state] = min(longer.get(state, spent + cost), spent + cost)
        best = longer
    return [spent + costs[last][0] for (_, last), spent in best.items() if costs[last][0]]


def solution(stdin: str) -> str:
    """Dynamic programming over the set of visited cities and the last of them."""
    cities, *numbers = map(int, stdin.split())
    return str(min(tour_costs([numbers[i * cities : (i + 1) * cities] for i in range(cities)])))
