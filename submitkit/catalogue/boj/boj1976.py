"""여행 가자"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    # No lower bounds are stated, and nothing about a road from a city to itself. There is none.
    cities = x.size(1, 200)
    x.line()
    stops = x.size(1, 1000)
    roads = x.grid(cities, cities, [0, 1], diagonal=0, symmetric=True)
    plan = x.ints(stops, 1, cities)
    x.build(
        a_plan_within_one_part,
        a_stray_stop,
        a_stray_last_stop,
        a_stay_in_a_city_with_no_road,
    )


def two_parts(rng: Random, text: str) -> tuple[list[list[int]], list[int], int]:
    """Return the roads of two thin trees, a plan within the first, and a city of the second."""
    cities, stops = map(int, text.split(maxsplit=2)[:2])
    cities = max(cities, 2)
    order = rng.sample(range(cities), cities)
    cut = rng.randint(cities // 2, cities - 1)
    roads = [[0] * cities for _ in order]
    for part in order[:cut], order[cut:]:
        for i in range(1, len(part)):
            a, b = part[i], rng.choice(part[max(0, i - 3) : i])
            roads[a][b] = roads[b][a] = 1
    plan = [city + 1 for city in rng.choices(order[:cut], k=stops)]
    return roads, plan, order[-1] + 1


def a_plan_within_one_part(rng: Random, text: str) -> list[object]:
    roads, plan, _ = two_parts(rng, text)
    return [len(roads), len(plan), *roads, plan]


def a_stray_stop(rng: Random, text: str) -> list[object]:
    roads, plan, stray = two_parts(rng, text)
    plan[rng.randrange(len(plan))] = stray
    return [len(roads), len(plan), *roads, plan]


def a_stray_last_stop(rng: Random, text: str) -> list[object]:
    roads, plan, stray = two_parts(rng, text)
    return [len(roads), len(plan), *roads, [*plan[:-1], stray]]


def a_stay_in_a_city_with_no_road(rng: Random, text: str) -> list[object]:
    roads, plan, lone = two_parts(rng, text)
    for city in range(len(roads)):
        roads[city][lone - 1] = roads[lone - 1][city] = 0
    return [len(roads), len(plan), *roads, [lone] * len(plan)]


def solution(stdin: str) -> str:
    """Search from the first stop, and see whether that reaches all the others."""
    cities, _, *numbers = map(int, stdin.split())
    plan = [city - 1 for city in numbers[cities * cities :]]
    seen, stack = {plan[0]}, [plan[0]]
    while stack:
        a = stack.pop()
        found = {b for b in range(cities) if numbers[a * cities + b]} - seen
        seen |= found
        stack += found
    return "YES" if seen.issuperset(plan) else "NO"
