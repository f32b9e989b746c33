"""웜홀"""

from collections.abc import Callable, Iterator
from random import Random

from submitkit.catalogue import X

Edges = list[tuple[int, int, int]]
Case = tuple[int, Edges, Edges]


def describe(x: X) -> None:
    cases = x.size(1, 5)
    for _ in x.rows(cases):
        # The statement says nothing of loops. A road joins two places, so there are at least two.
        places = x.size(2, 500)
        roads = x.size(1, 2500)
        holes = x.size(1, 200)
        for _ in x.edges(places, roads, loops=False):
            time = x.int(0, 10_000)
        for _ in x.edges(places, holes, directed=True, loops=False):
            gain = x.int(0, 10_000)
    x.build(
        cycles_that_gain_nothing,
        one_wormhole_made_stronger,
        a_cycle_out_of_reach_of_the_first_place,
        a_long_ring_that_barely_gains,
        a_long_ring_that_gains_nothing,
    )


def cases_in(text: str) -> Iterator[Case]:
    _, *numbers = map(int, text.split())
    rows = list(zip(numbers[::3], numbers[1::3], numbers[2::3]))
    while rows:
        (places, roads, holes), *rows = rows
        yield places, rows[:roads], rows[roads : roads + holes]
        rows = rows[roads + holes :]


def each_case(text: str, make: Callable[[int, int, int], Case]) -> list[object]:
    """Make each test case anew from its three sizes, with at least three places."""
    lines: list[object] = [text.split(maxsplit=1)[0]]
    for places, roads, holes in cases_in(text):
        places, roads, holes = make(max(3, places), len(roads), len(holes))
        lines += [(places, len(roads), len(holes)), *roads, *holes]
    return lines


def levelled(rng: Random, places: int, road_count: int, hole_count: int) -> Case:
    """No road is quicker than the climb between its ends, and no wormhole gains over its drop."""
    level = {place: rng.randint(0, 9998) for place in range(1, places + 1)}
    roads, holes = [], []
    for _ in range(road_count):
        a, b = rng.sample(range(1, places + 1), 2)
        roads.append((a, b, abs(level[a] - level[b]) + rng.choice([0, 0, 1])))
    for _ in range(hole_count):
        low, high = sorted(rng.sample(range(1, places + 1), 2), key=level.__getitem__)
        holes.append((high, low, level[high] - level[low]))
    return places, roads, holes


def cycles_that_gain_nothing(rng: Random, text: str) -> list[object]:
    return each_case(text, lambda *sizes: levelled(rng, *sizes))


def one_wormhole_made_stronger(rng: Random, text: str) -> list[object]:
    def make(*sizes: int) -> Case:
        places, roads, holes = levelled(rng, *sizes)
        a, b, gain = holes[-1]
        return places, roads, [*holes[:-1], (a, b, gain + 1)]

    return each_case(text, make)


def a_cycle_out_of_reach_of_the_first_place(rng: Random, text: str) -> list[object]:
    def make(places: int, road_count: int, hole_count: int) -> Case:
        _, roads, holes = levelled(rng, max(2, places - 2), road_count, hole_count)
        a, b = max(3, places - 1), max(4, places)
        return b, [*roads[1:], (a, b, 5)], [*holes[1:], (b, a, 6)]

    return each_case(text, make)


def a_long_ring(rng: Random, text: str, gain: int) -> list[object]:
    """Edges are listed against the way round, so a pass over them advances only one step."""

    def make(places: int, road_count: int, hole_count: int) -> Case:
        length = min(places, road_count + 1)
        order = rng.sample(range(1, places + 1), length)
        roads = [(order[i], order[i - 1], 0) for i in range(length - 1, 1, -1)]
        roads += [(order[1], order[0], 5000)]
        roads += [(order[0], rng.choice(order[1:]), 10_000) for _ in range(road_count - len(roads))]
        return places, roads, [(order[0], order[-1], 5000 + gain)] * hole_count

    return each_case(text, make)


def a_long_ring_that_barely_gains(rng: Random, text: str) -> list[object]:
    return a_long_ring(rng, text, 1)


def a_long_ring_that_gains_nothing(rng: Random, text: str) -> list[object]:
    return a_long_ring(rng, text, 0)


def has_negative_cycle(places: int, roads: Edges, holes: Edges) -> bool:
    edges = roads + [(b, a, time) for a, b, time in roads] + [(a, b, -gain) for a, b, gain in holes]
    best = [0] * (places + 1)
    for _ in range(places):
        before = best[:]
        for a, b, time in edges:
            if best[a] + time < best[b]:
                best[b] = best[a] + time
        if best == before:
            return False
    return True


def solution(stdin: str) -> str:
    """The Bellman-Ford algorithm, from all places at once."""
    return "\n".join("YES" if has_negative_cycle(*case) else "NO" for case in cases_in(stdin))
