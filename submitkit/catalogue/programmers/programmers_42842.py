"""카펫"""

from math import isqrt
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    brown = x.int(8, 5000)
    yellow = x.int(1, 2_000_000)
    x.build(any_carpet, a_square_carpet, always=True)
    assert any(tiles(*sides) == (brown, yellow) for sides in shapes(brown)), (
        "some carpet must have exactly these counts of brown and yellow"
    )


def any_carpet(rng: Random, brown: int, yellow: int) -> tuple[int, int]:
    return tiles(*rng.choice(shapes(brown)))


def a_square_carpet(rng: Random, brown: int, yellow: int) -> tuple[int, int]:
    side = brown // 4 + 1
    return tiles(side, side)


def shapes(brown: int) -> list[tuple[int, int]]:
    both = brown // 2 + 2
    return [(both - height, height) for height in range(3, both // 2 + 1)]


def tiles(width: int, height: int) -> tuple[int, int]:
    yellow = (width - 2) * (height - 2)
    return width * height - yellow, yellow


def solution(brown: int, yellow: int) -> list[int]:
    """Try each height that divides the area, until the inside has the right size."""
    area = brown + yellow
    return next(
        [area // height, height]
        for height in range(3, isqrt(area) + 1)
        if area % height == 0 and (area // height - 2) * (height - 2) == yellow
    )
