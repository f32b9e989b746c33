"""최소비용 구하기"""

from heapq import heappop, heappush
from math import isqrt
from random import Random

from submitkit.catalogue import X

Bus = tuple[int, int, int]


def describe(x: X) -> None:
    cities = x.size(1, 1000)
    x.line()
    count = x.size(1, 100_000)
    leaving: dict[int, list[int]] = {}
    # There may be a lone city, so a bus or the trip may end where it starts.
    for a, b in x.edges(cities, count, directed=True):
        cost = x.int(0, 99_999)
        leaving.setdefault(a, []).append(b)
    start = x.int(1, cities)
    reached = reachable(leaving, start)
    goal = x.int(1, cities, where=lambda city: city in reached)
    x.build(
        a_goal_elsewhere,
        a_route_through_every_city,
        a_dear_chain,
        a_free_chain,
        ever_cheaper_buses_to_a_hub,
        shortcuts_that_come_late,
        a_goal_at_the_start,
        always=True,
    )


def reachable(leaving: dict[int, list[int]], start: int) -> set[int]:
    seen, stack = {start}, [start]
    while stack:
        found = set(leaving.get(stack.pop(), [])) - seen
        seen |= found
        stack += found
    return seen


def a_goal_elsewhere(rng: Random, text: str) -> list[object]:
    """Keep the buses. If the trip ends where it starts, choose one that does not, if any."""
    *lines, trip = text.splitlines()
    start, goal = map(int, trip.split())
    leaving: dict[int, list[int]] = {}
    if start == goal:
        for line in lines[2:]:
            a, b, _ = map(int, line.split())
            if a != b:
                leaving.setdefault(a, []).append(b)
    if leaving:
        start = rng.choice(list(leaving))
        goal = rng.choice(sorted(reachable(leaving, start) - {start}))
    return [*lines, (start, goal)]


def a_goal_at_the_start(rng: Random, text: str) -> list[object]:
    *lines, trip = text.splitlines()
    return [*lines, trip.split()[:1] * 2]


def sizes_of(text: str) -> tuple[int, int]:
    """Return the numbers of cities and buses, with no more cities than one route can join."""
    cities, count = map(int, text.split(maxsplit=2)[:2])
    return min(max(cities, 2), count + 1), count


def renamed(rng: Random, cities: int, buses: list[Bus], goal: int) -> list[object]:
    """Write a trip from city 0 to the goal, with the cities numbered at random."""
    names = rng.sample(range(1, cities + 1), cities)
    rows = [(names[a], names[b], cost) for a, b, cost in buses]
    return [cities, len(rows), *rows, (names[0], names[goal])]


def a_route_through_every_city(rng: Random, text: str) -> list[object]:
    """Other buses cost about as much as the part of the route that they skip."""
    cities, count = sizes_of(text)
    buses = [(a, a + 1, rng.randint(0, 50)) for a in range(cities - 1)]
    while len(buses) < count:
        a, b = rng.randrange(cities), rng.randrange(cities)
        buses.append((a, b, rng.randint(20, 60) * abs(a - b)))
    rng.shuffle(buses)
    return renamed(rng, cities, buses, cities - 1)


def a_chain(rng: Random, text: str, cost: int) -> list[object]:
    cities, count = sizes_of(text)
    buses = [(a, a + 1, cost) for a in range(cities - 1)]
    while len(buses) < count:
        a = rng.randrange(1, cities)
        buses.append((a, rng.randrange(a), cost))
    return renamed(rng, cities, buses[::-1], cities - 1)


def a_dear_chain(rng: Random, text: str) -> list[object]:
    """The answer is the highest possible, since all spare buses go back."""
    return a_chain(rng, text, 99_999)


def a_free_chain(rng: Random, text: str) -> list[object]:
    """Buses that go back close cycles of no cost."""
    return a_chain(rng, text, 0)


def ever_cheaper_buses_to_a_hub(rng: Random, text: str) -> list[object]:
    """A busy city enters the heap again and again, and the goal is dearer than all of that."""
    cities, count = sizes_of(text)
    cities, half = max(cities, 4), max(1, count // 2)
    buses = [(0, 1, cost) for cost in range(half, 0, -1)]
    buses += [(1, rng.randint(2, cities - 2), rng.randint(90_000, 99_999)) for _ in range(half - 1)]
    return renamed(rng, cities, [*buses, (1, cities - 1, 99_999)], cities - 1)


def shortcuts_that_come_late(rng: Random, text: str) -> list[object]:
    """Each city improves the cost of every later one."""
    cities, count = sizes_of(text)
    used = max(2, min(cities, isqrt(2 * count)))
    buses = [(a, b, 2 * (b - a) - 1) for a in range(used) for b in range(used - 1, a, -1)]
    return renamed(rng, cities, buses, used - 1)


def solution(stdin: str) -> str:
    """Dijkstra's algorithm."""
    cities, _, *numbers, start, goal = map(int, stdin.split())
    leaving: list[list[tuple[int, int]]] = [[] for _ in range(cities + 1)]
    for a, b, cost in zip(numbers[::3], numbers[1::3], numbers[2::3]):
        leaving[a].append((b, cost))
    best, heap = {start: 0}, [(0, start)]
    while heap:
        spent, a = heappop(heap)
        if spent > best[a]:
            continue
        for b, cost in leaving[a]:
            if b not in best or spent + cost < best[b]:
                best[b] = spent + cost
                heappush(heap, (spent + cost, b))
    return str(best[goal])
