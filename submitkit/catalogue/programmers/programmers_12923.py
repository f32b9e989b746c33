"""숫자 블록"""

from math import isqrt
from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True

ROAD = 1_000_000_000
LAST_BLOCK = 10_000_000


def describe(x: X) -> None:
    begin = x.int(1, ROAD)
    x.size(begin, min(begin + 5000, ROAD))
    x.build(near_the_start, up_to_a_place_of_the_last_block)


def near_the_start(rng: Random, begin: int, end: int) -> tuple[int, int]:
    start = rng.choice([1, rng.randint(2, 200)])
    return start, start + end - begin


def up_to_a_place_of_the_last_block(rng: Random, begin: int, end: int) -> tuple[int, int]:
    place = rng.randrange(LAST_BLOCK, ROAD + 1, LAST_BLOCK)
    return place - (end - begin), place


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
