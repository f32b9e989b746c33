"""구명보트"""

from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True


def describe(x: X) -> None:
    people = x.ints((1, 50_000), 40, 239)
    x.int(max(people) + 1, 240)
    x.build(light_people)


def light_people(rng: Random, people: list[int], limit: int) -> tuple[list[int], int]:
    """Many pairs weigh about as much as the limit."""
    limit = rng.randint(80, 240)
    return [rng.randint(40, limit - 40) for _ in people], limit


def solution(people: list[int], limit: int) -> int:
    """The heaviest person goes next, with the lightest if there is room."""
    people = sorted(people)
    lightest, heaviest, boats = 0, len(people) - 1, 0
    while lightest <= heaviest:
        if people[lightest] + people[heaviest] <= limit:
            lightest += 1
        heaviest -= 1
        boats += 1
    return boats
