"""오민식의 고민"""

from itertools import pairwise
from math import inf
from random import Random

from submitkit.catalogue import X

MOST = 10**6


def describe(x: X) -> None:
    n = x.size(1, 50)
    start = x.int(0, n - 1)
    goal = x.int(0, n - 1)
    m = x.size(0, 50)
    for _ in x.edges(n, m, directed=True, first=0):
        fare = x.int(0, MOST)
    earnings = x.ints(n, 0, MOST)
    x.build(
        cycles_that_barely_pay, a_dear_route, a_rich_route, a_rich_cycle, a_faint_cycle_on_a_detour
    )


def shuffled_cities(rng: Random, text: str) -> list[int]:
    n = int(text.split(maxsplit=1)[0])
    return rng.sample(range(n), n)


def cycles_that_barely_pay(rng: Random, text: str) -> list[object]:
    """A route reaches the goal, and the cycles on it and off it gain or lose very little."""
    cities = shuffled_cities(rng, text)
    route = cities[: rng.randint(1, len(cities))]
    count = max(int(text.split()[3]), len(route) - 1)
    pairs = list(pairwise(route))
    pairs += [(rng.choice(cities), rng.choice(cities)) for _ in range(count - len(pairs))]
    earnings = [rng.randint(1, 9) for _ in cities]
    rides = [(a, b, earnings[b] + rng.randint(-1, 3)) for a, b in rng.sample(pairs, count)]
    return [(len(cities), route[0], route[-1], count), *rides, earnings]


def through_all(cities: list[int], fare: int, earning: int) -> list[object]:
    """Write a route with its last ride first, so that it needs every round of Bellman-Ford."""
    rides = [(a, b, fare) for a, b in pairwise(cities)]
    n = len(set(cities))
    return [(n, cities[0], cities[n - 1], len(rides)), *reversed(rides), [earning] * n]


def a_dear_route(rng: Random, text: str) -> list[object]:
    """The loss is the greatest possible."""
    return through_all(shuffled_cities(rng, text), MOST, 0)


def a_rich_route(rng: Random, text: str) -> list[object]:
    """The gain is the greatest that is finite."""
    return through_all(shuffled_cities(rng, text), 0, MOST)


def a_rich_cycle(rng: Random, text: str) -> list[object]:
    """Each round of Bellman-Ford goes all the way round, so the money outgrows 32 bits."""
    cities = shuffled_cities(rng, text)
    rides = [(a, b, 0) for a, b in pairwise(cities + cities[:1])]
    return [(len(cities), cities[0], cities[-1], len(rides)), *rides, [MOST] * len(cities)]


def a_faint_cycle_on_a_detour(rng: Random, text: str) -> list[object]:
    """The detour pays only after a million turns of its cycle."""
    cities = shuffled_cities(rng, text)[:49]
    start, inn, goal = cities[0], cities[len(cities) // 4], cities[-1]
    rides = [(a, b, MOST) for a, b in pairwise(cities)] + [(start, goal, 0), (inn, inn, 0)]
    n = int(text.split(maxsplit=1)[0])
    return [(n, start, goal, len(rides)), *reversed(rides), [int(a == inn) for a in range(n)]]


def solution(stdin: str) -> str:
    """Bellman-Ford. Whatever still grows in a second n rounds has no bound."""
    n, start, goal, _, *numbers = map(int, stdin.split())
    rides, earnings = numbers[:-n], numbers[-n:]
    best = [-inf] * n
    best[start] = earnings[start]
    for turn in range(2 * n):
        for a, b, fare in zip(rides[::3], rides[1::3], rides[2::3]):
            money = best[a] - fare + earnings[b]
            if money > best[b]:
                best[b] = money if turn < n else inf
    return {-inf: "gg", inf: "Gee"}.get(best[goal], str(best[goal]))
