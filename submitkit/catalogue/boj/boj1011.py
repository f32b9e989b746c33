"""Fly me to the Alpha Centauri"""

from math import isqrt
from random import Random

from submitkit.catalogue import X

MOST = 2**31 - 1


def describe(x: X) -> None:
    # The statement does not bound the number of test cases. These leave time to count the jumps.
    cases = x.size(1, 50)
    for _ in x.rows(cases):
        start = x.int(0, MOST - 1)
        goal = x.int(start + 1, MOST)
    x.build(where_the_answer_steps_up, the_longest_trips)


def where_the_answer_steps_up(rng: Random, text: str) -> list[object]:
    """Each distance is next to a square, or to the product of two neighbouring numbers."""
    trips = []
    for _ in range(int(text.split()[0])):
        side = rng.randint(1, rng.choice((6, isqrt(MOST))))
        distance = max(1, side * (side + rng.randint(0, 1)) + rng.randint(-1, 1))
        start = rng.randint(0, MOST - distance)
        trips.append((start, start + distance))
    return [len(trips), *trips]


def the_longest_trips(rng: Random, text: str) -> list[object]:
    """The next square after the distance does not fit in 32 bits."""
    cases = int(text.split()[0])
    return [cases, *((rng.randint(0, 2), MOST - rng.randint(0, 2)) for _ in range(cases))]


def solution(stdin: str) -> str:
    """With k jumps the ship goes at most (k + 1)² / 4, so solve for k."""
    _, *places = map(int, stdin.split())
    trips = zip(places[::2], places[1::2])
    return "\n".join(str(isqrt(4 * (goal - start) - 1)) for start, goal in trips)
