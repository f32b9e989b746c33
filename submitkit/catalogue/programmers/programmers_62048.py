"""멀쩡한 사각형"""

from math import gcd
from random import Random

from submitkit.catalogue import X

LONGEST = 100_000_000


def describe(x: X) -> None:
    x.int(1, LONGEST)
    x.int(1, LONGEST)
    x.build(sides_with_a_common_factor, two_long_sides)


def sides_with_a_common_factor(rng: Random, w: int, h: int) -> tuple[int, int]:
    factor = rng.randint(1, 30)
    return factor * rng.randint(1, 30), factor * rng.randint(1, 30)


def two_long_sides(rng: Random, w: int, h: int) -> tuple[int, int]:
    """The area is too large for a float to hold exactly."""
    return LONGEST - rng.randrange(1000), LONGEST - rng.randrange(1000)


def solution(w: int, h: int) -> int:
    """The cut enters a square at each grid line, but at a corner two lines count as one."""
    spoilt = w + h - gcd(w, h)
    return w * h - spoilt
