"""타임머신"""

from math import inf
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
LONGEST = 10_000


def describe(x: X) -> None:
    n = x.size(1, 500)
    m = x.size(1, 6000)
    # Nothing forbids a loop, or two buses between the same cities.
    for _ in x.edges(n, m, directed=True):
        time = x.int(-LONGEST, LONGEST)
    x.build(
        no_negative_cycle,
        a_negative_cycle_out_of_reach,
        a_ring_of_about_no_time,
        a_slow_chain,
        a_chain_into_the_past,
        back_and_forth_into_the_past,
    )


def harmless_buses(rng: Random, text: str) -> tuple[int, list[tuple[int, int, int]]]:
    """No bus gains more than the difference of its ends' heights, so no cycle is negative."""
    n, _, *numbers = map(int, text.split())
    scale = rng.choice([LONGEST // 2, 2])
    height = [rng.randint(0, scale) for _ in range(n + 1)]
    pairs = zip([1, *numbers[3::3]], numbers[1::3])
    return n, [(a, b, height[b] - height[a] + rng.randint(0, scale)) for a, b in pairs]


def no_negative_cycle(rng: Random, text: str) -> list[object]:
    """Many times are negative, but no cycle is."""
    n, buses = harmless_buses(rng, text)
    return [(n, len(buses)), *buses]


def a_negative_cycle_out_of_reach(rng: Random, text: str) -> list[object]:
    """No bus leads to the last two cities, which have a negative cycle and buses out."""
    n, buses = harmless_buses(rng, text)
    n = max(n, 3)
    buses = [(a, b, time) for a, b, time in buses[:-2] if b < n - 1]
    return [(n, len(buses) + 2), *buses, (n - 1, n, -LONGEST), (n, n - 1, rng.randint(-9, 9))]


def chain(rng: Random, text: str, time: int) -> list[tuple[int, int, int]]:
    """The buses of a path from city 1 come last first, so that each round gains one step."""
    n = max(2, int(text.split(maxsplit=1)[0]))
    cities = [1, *rng.sample(range(2, n + 1), n - 1)]
    return [(a, b, time) for a, b in zip(cities, cities[1:])][::-1]


def a_ring_of_about_no_time(rng: Random, text: str) -> list[object]:
    """One cycle passes all cities, and takes -1 or 0 in all."""
    buses = chain(rng, text, 1)
    closing = buses[0][1], 1, -len(buses) - rng.randint(0, 1)
    return [(len(buses) + 1, len(buses) + 1), closing, *buses]


def a_slow_chain(rng: Random, text: str) -> list[object]:
    """The last city takes every round, and has the greatest time."""
    buses = chain(rng, text, LONGEST)
    return [(len(buses) + 1, len(buses)), *buses]


def a_chain_into_the_past(rng: Random, text: str) -> list[object]:
    """The last city has the lowest time, and worse buses jump ahead of the chain."""
    buses = chain(rng, text, -LONGEST)
    steps = len(buses)
    for _ in range(int(text.split(maxsplit=2)[1]) - steps):
        at = rng.randrange(steps)
        ahead = max(0, at - rng.randint(1, 9))
        buses.append((buses[at][0], buses[ahead][1], rng.randint(-LONGEST, 0)))
    return [(steps + 1, len(buses)), *buses]


def back_and_forth_into_the_past(rng: Random, text: str) -> list[object]:
    """Every bus lowers a time in every round, until it no longer fits in 32 bits."""
    n, m = map(int, text.split(maxsplit=2)[:2])
    buses = [(1, n, -LONGEST), (n, 1, -LONGEST)] * m
    return [(n, m), *buses[:m]]


def solution(stdin: str) -> str:
    """The Bellman-Ford algorithm: a change in round N shows a negative cycle."""
    n, _, *numbers = map(int, stdin.split())
    buses = list(zip(numbers[::3], numbers[1::3], numbers[2::3]))
    best = [inf] * (n + 1)
    best[1] = 0
    for _ in range(n):
        before = best[:]
        for a, b, time in buses:
            if best[a] + time < best[b]:
                best[b] = best[a] + time
        if best == before:
            return "\n".join(str(-1 if time == inf else time) for time in best[2:])
    return "-1"
