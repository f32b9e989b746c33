"""임계경로"""

from collections.abc import Callable
from itertools import pairwise
from random import Random

from submitkit.catalogue import X

Road = tuple[int, int, int]


def describe(x: X) -> None:
    # There is a road and no cycle, so there are at least two cities.
    n = x.size(2, 10_000)
    x.line()
    # Whether two roads may join the same cities is left open. Here none do.
    m = x.size(n - 1, min(100_000, n * (n - 1) // 2))
    roads = []
    for a, b in x.edges(n, m, directed=True, simple=True, acyclic=True):
        time = x.int(1, 10_000)
        roads.append((a, b, time))
    start = x.int(1, n)
    goal = x.int(1, n)
    x.build(random_roads, many_ties, all_routes_tie, one_slow_route, always=True)
    cities = set(range(1, n + 1))
    assert cities - {b for _, b, _ in roads} == {start}, (
        "the start must be the one city with no road into it"
    )
    assert cities - {a for a, _, _ in roads} == {goal}, (
        "the destination must be the one city with no road out of it"
    )


def network(
    rng: Random, text: str, routes: int, is_local: bool, time_of: Callable[[int], int]
) -> list[object]:
    """Put the cities in a row, share them among some routes, and add roads that lead forward.

    If `is_local`, those go only a few places. A road's time may depend on how many it goes.
    """
    n, m = map(int, text.split(maxsplit=2)[:2])
    stops: list[list[int]] = [[] for _ in range(min(routes, m - n + 2))]
    for city in range(1, n - 1):
        rng.choice(stops).append(city)
    pairs = [pair for route in stops if route for pair in pairwise([0, *route, n - 1])]
    spans = range(1, n) if is_local else rng.sample(range(1, n), n - 1)
    spare: list[tuple[int, int]] = []
    taken = set(pairs)
    for span in spans:
        if len(spare) < 2 * m:
            spare += [(a, a + span) for a in range(n - span) if (a, a + span) not in taken]
    pairs += rng.sample(spare, m - len(pairs))
    rng.shuffle(pairs)
    names = rng.sample(range(1, n + 1), n)
    roads = [(names[a], names[b], time_of(b - a)) for a, b in pairs]
    return [n, m, *roads, (names[0], names[-1])]


def random_roads(rng: Random, text: str) -> list[object]:
    """Roads of any time join cities that may be far apart."""
    return network(rng, text, rng.randint(1, 9), False, lambda _: rng.randint(1, 10_000))


def many_ties(rng: Random, text: str) -> list[object]:
    """Many routes are the slowest, and many others are just quicker."""
    return network(rng, text, 3, True, lambda places: max(1, places - rng.randint(0, 1)))


def all_routes_tie(rng: Random, text: str) -> list[object]:
    """Every road counts, and the routes are too many to follow one by one."""
    return network(rng, text, 2, True, lambda places: places)


def one_slow_route(rng: Random, text: str) -> list[object]:
    """The slowest route visits every city, and each shortcut gives a time that is beaten later."""
    return network(rng, text, 1, True, lambda _: rng.randint(9990, 10_000))


def longest_times(n: int, start: int, roads: list[Road]) -> list[int]:
    leaving: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    waiting, times = [0] * (n + 1), [0] * (n + 1)
    for a, b, time in roads:
        leaving[a].append((b, time))
        waiting[b] += 1
    order = [start]
    for a in order:
        for b, time in leaving[a]:
            times[b] = max(times[b], times[a] + time)
            waiting[b] -= 1
            if waiting[b] == 0:
                order.append(b)
    return times


def solution(stdin: str) -> str:
    """Longest paths in topological order, from the start and back from the goal."""
    n, _, *numbers, start, goal = map(int, stdin.split())
    roads = list(zip(numbers[::3], numbers[1::3], numbers[2::3]))
    before = longest_times(n, start, roads)
    after = longest_times(n, goal, [(b, a, time) for a, b, time in roads])
    golden = sum(before[a] + time + after[b] == before[goal] for a, b, time in roads)
    return f"{before[goal]}\n{golden}"
