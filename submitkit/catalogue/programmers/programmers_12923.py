"""숫자 블록"""

from math import isqrt
from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True

ROAD = 1_000_000_000
LAST_BLOCK = 10_000_000
WIDEST = 5000


def describe(x: X) -> None:
    # The builders take this for the length of the range, so that small inputs have short ones.
    begin = x.size(1, ROAD)
    x.int(begin, min(begin + WIDEST, ROAD))
    x.build(
        as_far_back_as_allowed,
        near_the_start,
        anywhere_on_the_road,
        at_a_place_of_the_last_block,
        at_a_square,
        always=True,
    )


def as_far_back_as_allowed(rng: Random, begin: int, end: int) -> tuple[int, int]:
    return max(1, begin - WIDEST), begin


def near_the_start(rng: Random, begin: int, end: int) -> tuple[int, int]:
    return holding(rng, rng.randint(1, 200), begin)


def anywhere_on_the_road(rng: Random, begin: int, end: int) -> tuple[int, int]:
    return holding(rng, rng.randint(1, ROAD), begin)


def at_a_place_of_the_last_block(rng: Random, begin: int, end: int) -> tuple[int, int]:
    return holding(rng, rng.randrange(LAST_BLOCK, ROAD + 1, LAST_BLOCK), begin)


def at_a_square(rng: Random, begin: int, end: int) -> tuple[int, int]:
    """If its root is a prime, that is the only divisor to be found."""
    return holding(rng, rng.randint(2, isqrt(ROAD)) ** 2, begin)


def holding(rng: Random, place: int, length: int) -> tuple[int, int]:
    width = min(length - 1, WIDEST)
    begin = rng.randint(max(1, place - width), min(place, ROAD - width))
    return begin, begin + width


def solution(begin: int, end: int) -> list[int]:
    return [block_at(place) for place in range(begin, end + 1)]


def block_at(place: int) -> int:
    """It is the largest proper divisor for which there is a block."""
    block = 0 if place == 1 else 1
    for divisor in range(2, isqrt(place) + 1):
        if place % divisor == 0:
            if place // divisor <= LAST_BLOCK:
                return place // divisor
            block = divisor
    return block
