"""맥주 마시면서 걸어가기"""

from collections.abc import Callable, Iterator
from math import isqrt
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 6
REACH = 1000
Point = tuple[int, int]


def describe(x: X) -> None:
    cases = x.size(1, 50)
    for _ in x.rows(cases):
        shops = x.size(0, 100)
        for _ in x.rows(shops + 2):
            east = x.int(-32_768, 32_767)
            north = x.int(-32_768, 32_767)
    x.build(trails_at_the_limit, winding_trails, one_district, a_crowd_that_leads_nowhere)


def towns(text: str) -> Iterator[list[Point]]:
    numbers = map(int, text.split())
    for _ in range(next(numbers)):
        yield [(next(numbers), next(numbers)) for _ in range(next(numbers) + 2)]


def rebuilt(rng: Random, text: str, places: Callable[[int], list[Point]]) -> list[object]:
    """Give each test case as many new places as it had, with the shops in any order."""
    lines: list[object] = [text.split()[0]]
    for town in towns(text):
        home, *shops, festival = places(len(town))
        rng.shuffle(shops)
        lines += [len(shops), home, *shops, festival]
    return lines


def trails_at_the_limit(rng: Random, text: str) -> list[object]:
    """Each step takes a whole box, and in some trails one step is a metre longer."""

    def trail(count: int) -> list[Point]:
        east_sign, north_sign = rng.choice([-1, 1]), rng.choice([-1, 1])
        too_long = rng.randrange(2 * (count - 1))
        points = [(-300 * count, -300 * count)]
        for step in range(count - 1):
            east = rng.randint(400, 600)
            north = REACH - east + (step == too_long)
            points.append((points[-1][0] + east, points[-1][1] + north))
        return [(east_sign * a, north_sign * b) for a, b in points]

    return rebuilt(rng, text, trail)


def winding_trails(rng: Random, text: str) -> list[object]:
    """The only way leads away from the festival at first, and then turns back."""

    def trail(count: int) -> list[Point]:
        arm = (count - 1) // 2
        out = [(600 * i, 0) for i in range(arm)]
        bend = (600 * (arm - 1), rng.choice([REACH, REACH + 1]))
        back = [(600 * (arm - 1 - i), 2 * REACH) for i in range(count - 1 - arm)]
        return [*out, bend, *back]

    return rebuilt(rng, text, trail)


def one_district(rng: Random, text: str) -> list[object]:
    """The places are so close together that both answers are common."""

    def district(count: int) -> list[Point]:
        side = 600 * isqrt(count) + 400
        low = rng.choice([-32_768, -side // 2, 32_768 - side])
        return [(low + rng.randrange(side), low + rng.randrange(side)) for _ in range(count)]

    return rebuilt(rng, text, district)


def a_crowd_that_leads_nowhere(rng: Random, text: str) -> list[object]:
    """Every shop is near every other, so there are countless routes, and none gets there."""

    def crowd(count: int) -> list[Point]:
        return [*(divmod(cell, 400) for cell in rng.sample(range(400**2), count - 1)), (-1001, 0)]

    return rebuilt(rng, text, crowd)


def solution(stdin: str) -> str:
    """Search from home, along steps of at most a kilometre."""
    answers = []
    for home, *places in towns(stdin):
        unreached, queue = set(places), [home]
        for a, b in queue:
            near = {(c, d) for c, d in unreached if abs(a - c) + abs(b - d) <= REACH}
            unreached -= near
            queue += near
        answers.append("sad" if places[-1] in unreached else "happy")
    return "\n".join(answers)
