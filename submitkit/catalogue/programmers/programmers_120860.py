"""직사각형 넓이 구하기"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    dots = x.grid(4, 2, range(-255, 256))
    x.build(a_rectangle, always=True)
    assert len({a for a, _ in dots}) == len({b for _, b in dots}) == 2, (
        "dots must be the corners of a rectangle parallel to the axes"
    )
    assert len({(a, b) for a, b in dots}) == 4, "the four dots must all differ"


def a_rectangle(rng: Random, dots: list[list[int]]) -> list[list[int]]:
    """The four corners come in any order."""
    across, up = rng.sample(range(-255, 256), 2), rng.sample(range(-255, 256), 2)
    return rng.sample([[a, b] for a in across for b in up], 4)


def solution(dots: list[list[int]]) -> int:
    (left, bottom), (right, top) = min(dots), max(dots)
    return (right - left) * (top - bottom)
