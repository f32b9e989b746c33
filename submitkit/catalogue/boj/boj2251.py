"""물통"""

from itertools import permutations
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    a = x.int(1, 200)
    b = x.int(1, 200)
    c = x.int(1, 200)
    x.build(small_jugs, the_third_holds_both_others, the_most_amounts)


def small_jugs(rng: Random, text: str) -> list[object]:
    return [rng.choices(range(1, 13), k=3)]


def the_third_holds_both_others(rng: Random, text: str) -> list[object]:
    """There is about enough water to fill the first two jugs, so many amounts can be measured."""
    a, b = rng.randint(2, 99), rng.randint(2, 99)
    return [(a, b, a + b + rng.randint(-2, 2))]


def the_most_amounts(rng: Random, text: str) -> list[object]:
    """The first jug moves one litre at a time into a second jug that holds nearly all."""
    return [(1, rng.randint(198, 200), 200)]


def solution(stdin: str) -> str:
    """Search all the states that pouring can reach."""
    sizes = [*map(int, stdin.split())]
    stack: list[tuple[int, ...]] = [(0, 0, sizes[2])]
    seen = set(stack)
    while stack:
        state = stack.pop()
        for source, sink in permutations(range(3), 2):
            poured = min(state[source], sizes[sink] - state[sink])
            water = list(state)
            water[source] -= poured
            water[sink] += poured
            if (after := tuple(water)) not in seen:
                seen.add(after)
                stack.append(after)
    return " ".join(map(str, sorted(third for first, _, third in seen if first == 0)))
