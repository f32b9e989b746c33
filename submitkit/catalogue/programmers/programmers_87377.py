"""교점에 별 만들기"""

from itertools import product
from math import gcd
from random import Random

from submitkit.catalogue import X

MOST = 100_000
SIDE = 1000

Lines = list[list[int]]
Points = list[tuple[int, int]]


def describe(x: X) -> None:
    lines = [x.ints(3, -MOST, MOST) for _ in x.rows((2, 1000))]
    x.build(lines_through_a_few_points, a_lattice, a_star_far_from_the_origin, always=True)
    assert all(a or b for a, b, _ in lines), "a line's A and B must not both be 0"
    assert len(set(map(simplest, lines))) == len(lines), "no two lines may be the same line"
    stars = stars_of(lines)
    assert stars and fits(stars), "there must be a star, and all stars must fit in 1,000 x 1,000"


def lines_through_a_few_points(rng: Random, lines: Lines) -> Lines:
    reach = min(200, len(lines))
    near = range(-reach, reach + 1)
    points = rng.sample(list(product(near, near)), len(lines) // 2 + 2)
    pairs = [rng.sample(points, 2) for _ in lines]
    return those_allowed([[y1 - y2, x2 - x1, x1 * y2 - x2 * y1] for (x1, y1), (x2, y2) in pairs])


def a_lattice(rng: Random, lines: Lines) -> Lines:
    """The lines are upright or level, in turn."""
    first = rng.randint(-MOST, MOST - SIDE)
    places = rng.sample(range(first, first + min(SIDE, 2 * len(lines))), len(lines))
    return [[i % 2, 1 - i % 2, -place] for i, place in enumerate(places)]


def a_star_far_from_the_origin(rng: Random, lines: Lines) -> Lines:
    """The first two lines are nearly parallel, and meet at a whole point."""
    a, sign = rng.randint(1, MOST - 1), rng.choice([1, -1])
    pair = [[a, sign * (a - 1), lines[0][2]], [a + 1, sign * a, lines[1][2]]]
    return those_allowed(pair + lines[2:])


def those_allowed(lines: Lines) -> Lines:
    """Leave out each line that is no line, repeats another or makes the picture too large."""
    kept: dict[tuple[int, ...], list[int]] = {}
    stars: Points = []
    for line in lines:
        more = list({*stars, *crossings(line, list(kept.values()))})
        if any(line[:2]) and simplest(line) not in kept and fits(more):
            kept[simplest(line)], stars = line, more
    return list(kept.values())


def simplest(line: list[int]) -> tuple[int, ...]:
    """All the equations of one line have the same such form."""
    divisor = gcd(*line)
    return max(tuple(sign * value // divisor for value in line) for sign in (1, -1))


def fits(stars: Points) -> bool:
    return all(max(axis) - min(axis) < SIDE for axis in zip(*stars))


def stars_of(lines: Lines) -> Points:
    return [star for i, line in enumerate(lines) for star in crossings(line, lines[:i])]


def crossings(line: list[int], others: Lines) -> Points:
    """The whole points at which it meets the others."""
    a, b, e = line
    points = []
    for c, d, f in others:
        divisor = a * d - b * c
        if divisor and (b * f - e * d) % divisor == 0 and (e * c - a * f) % divisor == 0:
            points.append(((b * f - e * d) // divisor, (e * c - a * f) // divisor))
    return points


def solution(line: Lines) -> list[str]:
    """Cross every pair of lines in whole numbers, and draw from the highest row down."""
    stars = set(stars_of(line))
    xs, ys = zip(*stars)
    columns, rows = range(min(xs), max(xs) + 1), range(max(ys), min(ys) - 1, -1)
    return ["".join("*" if (x, y) in stars else "." for x in columns) for y in rows]
