"""최소비용 구하기 2"""

from heapq import heappop, heappush
from random import Random

from submitkit.catalogue import X

UNNOTICED = "TLE"
DEAREST = 99_999
Fares = dict[int, dict[int, int]]


def describe(x: X) -> None:
    # A bus goes to another city, so there are at least two.
    n = x.size(2, 1000)
    x.line()
    m = x.size(1, 100_000)
    buses = []
    for a, b in x.edges(n, m, directed=True, loops=False):
        cost = x.int(0, DEAREST)
        buses.append((a, b, cost))
    start = x.int(1, n)
    goal = x.int(1, n)
    x.build(
        a_goal_within_reach,
        a_long_cheap_route,
        the_dearest_trip,
        free_rides_and_ties,
        a_hub_that_keeps_getting_cheaper,
        always=True,
    )
    # The statement leaves open what a trip to its own start costs, and accepted solutions differ.
    assert goal != start, "the start and the destination must differ"
    assert goal in cheapest(fares_of(buses), start), (
        "the destination must be reachable from the start"
    )


def fares_of(buses: list[tuple[int, int, int]]) -> Fares:
    fares: Fares = {}
    for a, b, cost in buses:
        leaving = fares.setdefault(a, {})
        leaving[b] = min(cost, leaving.get(b, cost))
    return fares


def parsed(text: str) -> tuple[int, list[tuple[int, int, int]], int, int]:
    n, _, *numbers, start, goal = map(int, text.split())
    return n, list(zip(numbers[::3], numbers[1::3], numbers[2::3])), start, goal


def cheapest(fares: Fares, start: int) -> dict[int, tuple[int, int]]:
    """Return the cost of each city that can be reached, and the city before it."""
    settled: dict[int, tuple[int, int]] = {}
    heap = [(0, start, start)]
    while heap:
        cost, city, before = heappop(heap)
        if city not in settled:
            settled[city] = cost, before
            for other, fare in fares.get(city, {}).items():
                if other not in settled:
                    heappush(heap, (cost + fare, other, city))
    return settled


def a_goal_within_reach(rng: Random, text: str) -> list[object]:
    n, buses, start, goal = parsed(text)
    fares = fares_of(buses)
    start = start if start in fares else buses[0][0]
    reached = cheapest(fares, start)
    if goal not in reached or goal == start:
        goal = list(reached)[-1]
    return [n, len(buses), *buses, (start, goal)]


def along_a_line(rng: Random, text: str, fares: range, reach: int) -> list[object]:
    """A line of buses passes every city. The others are dear, and go up to `reach` stops on."""
    n, m = map(int, text.split(maxsplit=2)[:2])
    line = rng.sample(range(1, n + 1), min(n, m + 1))
    buses = [(a, b, rng.choice(fares)) for a, b in zip(line, line[1:])]
    while len(buses) < m:
        stop = rng.randrange(len(line))
        other = rng.randrange(min(len(line) - 1, stop + reach))
        other += other >= stop
        buses.append((line[stop], line[other], rng.randint(fares.start + 1, DEAREST)))
    rng.shuffle(buses)
    return [n, m, *buses, (line[0], line[-1])]


def a_long_cheap_route(rng: Random, text: str) -> list[object]:
    return along_a_line(rng, text, range(1, 10), 20)


def the_dearest_trip(rng: Random, text: str) -> list[object]:
    return along_a_line(rng, text, range(DEAREST - 1, DEAREST + 1), 1)


def free_rides_and_ties(rng: Random, text: str) -> list[object]:
    """Cycles that cost nothing trap a search that goes on when it finds an equal cost."""
    n, buses, _, _ = parsed(text)
    pairs = [pair for a, b, _ in buses for pair in ((a, b), (b, a))][: len(buses)]
    cheap = [(a, b, rng.choice([0, 0, 1, 2])) for a, b in pairs]
    start = cheap[0][0]
    return [n, len(cheap), *cheap, (start, list(cheapest(fares_of(cheap), start))[-1])]


def a_hub_that_keeps_getting_cheaper(rng: Random, text: str) -> list[object]:
    """Half of the buses go to one city and half leave it, so outdated entries must be skipped."""
    n, m = map(int, text.split(maxsplit=2)[:2])
    n, half = max(3, n), max(1, m // 2)
    buses = [(1, 2, half - i) for i in range(half)]
    buses += [(2, n - i % (n - 2), DEAREST) for i in range(half)]
    return [n, len(buses), *buses, (1, n)]


def accept(text: str, output: str, expected: str | None) -> bool:
    _, buses, start, goal = parsed(text)
    fares = fares_of(buses)
    try:
        cost, count, *route = map(int, output.split())
        paid = sum(fares[a][b] for a, b in zip(route, route[1:]))
    except (ValueError, KeyError):
        return False
    is_whole = count == len(route) and route[:1] == [start] and route[-1] == goal
    return is_whole and cost == paid == cheapest(fares, start)[goal][0]


def solution(stdin: str) -> str:
    """Dijkstra's algorithm, and then back from the goal."""
    _, buses, start, goal = parsed(stdin)
    settled = cheapest(fares_of(buses), start)
    route = [goal]
    while route[-1] != start:
        route.append(settled[route[-1]][1])
    return f"{settled[goal][0]}\n{len(route)}\n" + " ".join(map(str, reversed(route)))
