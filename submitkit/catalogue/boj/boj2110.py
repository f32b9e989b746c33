"""공유기 설치"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    houses = x.size(2, 200_000)
    routers = x.int(2, houses)
    for _ in x.rows(houses):
        place = x.int(0, 10**9, distinct=True)
    x.build(close_houses, few_routers_on_the_whole_line)


def close_houses(rng: Random, text: str) -> list[object]:
    """The gaps are small and often equal, and the houses may all be far from zero."""
    houses = int(text.split(maxsplit=1)[0])
    first = rng.choice((0, 10**9 - 3 * houses))
    places = rng.sample(range(first, first + 3 * houses), houses)
    return [(houses, rng.randint(2, houses // 2 + 1)), *places]


def few_routers_on_the_whole_line(rng: Random, text: str) -> list[object]:
    """Both ends of the line have a house, so the answer is as large as it can be."""
    houses = int(text.split(maxsplit=1)[0])
    places = [10**9, *rng.sample(range(1, 10**9), houses - 2), 0]
    return [(houses, rng.randint(2, min(houses, 4))), *places]


def solution(stdin: str) -> str:
    """Binary search on the distance, placing routers greedily."""
    _, routers, *places = map(int, stdin.split())
    places.sort()
    possible, impossible = 1, (places[-1] - places[0]) // (routers - 1) + 1
    while impossible - possible > 1:
        distance = (possible + impossible) // 2
        placed = allowed_from = 0
        for place in places:
            if place >= allowed_from:
                placed += 1
                allowed_from = place + distance
        if placed >= routers:
            possible = distance
        else:
            impossible = distance
    return str(possible)
