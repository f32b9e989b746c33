"""터렛"""

from random import Random

from submitkit.catalogue import X

MOST = 10_000
RIGHT_TRIANGLES = (0, 1, 1), (1, 0, 1), (3, 4, 5), (12, 5, 13), (8, 15, 17), (21, 20, 29)


def describe(x: X) -> None:
    # The statement does not bound the number of test cases.
    cases = x.size(1, 1000)
    for _ in x.rows(cases):
        x1 = x.int(-MOST, MOST)
        y1 = x.int(-MOST, MOST)
        r1 = x.int(1, MOST)
        x2 = x.int(-MOST, MOST)
        y2 = x.int(-MOST, MOST)
        r2 = x.int(1, MOST)
    x.build(circles_that_nearly_touch, tiny_circles)


def circles_that_nearly_touch(rng: Random, text: str) -> list[object]:
    """The circles touch from inside or outside, are the same, or miss that by a hair."""
    cases = int(text.split()[0])
    return [cases, *(nearly_touching(rng) for _ in range(cases))]


def nearly_touching(rng: Random) -> tuple[int, ...]:
    reach = rng.choice((30, MOST))
    across, up, side = rng.choice(RIGHT_TRIANGLES)
    scale = rng.randint(1, reach // side) if rng.randint(0, 5) else 0
    across, up, distance = across * scale + rng.choice((0, 0, 0, 1)), up * scale, side * scale
    r1 = rng.randint(1, reach)
    r2 = rng.choice((abs(distance - r1), distance + r1)) + rng.choice((0, 0, 0, -1, 1))
    x1, y1 = rng.randint(-MOST, MOST - across), rng.randint(-MOST, MOST - up)
    x_sign, y_sign = rng.choices((1, -1), k=2)
    first = x_sign * x1, y_sign * y1, r1
    return *first, x_sign * (x1 + across), y_sign * (y1 + up), max(1, min(MOST, r2))


def tiny_circles(rng: Random, text: str) -> list[object]:
    """Small circles near the origin lie in every way to one another."""
    cases = int(text.split()[0])

    def circle() -> tuple[int, int, int]:
        return rng.randint(-2, 2), rng.randint(-2, 2), rng.randint(1, 4)

    return [cases, *(circle() + circle() for _ in range(cases))]


def solution(stdin: str) -> str:
    """Compare the squared distance with the squared sum and difference of the radii."""
    _, *numbers = map(int, stdin.split())
    return "\n".join(str(crossings(*numbers[at : at + 6])) for at in range(0, len(numbers), 6))


def crossings(x1: int, y1: int, r1: int, x2: int, y2: int, r2: int) -> int:
    if (x1, y1, r1) == (x2, y2, r2):
        return -1
    squared = (x1 - x2) ** 2 + (y1 - y2) ** 2
    inner, outer = (r1 - r2) ** 2, (r1 + r2) ** 2
    if squared in (inner, outer):
        return 1
    return 2 if inner < squared < outer else 0
