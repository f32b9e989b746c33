"""머쓱이보다 키 큰 사람"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    array = x.ints((1, 100), 1, 200)
    height = x.int(1, 200)
    x.build(an_equal_height)


def an_equal_height(rng: Random, array: list[int], height: int) -> tuple[list[int], int]:
    """Somebody is exactly as tall."""
    return array, rng.choice(array)


def solution(array: list[int], height: int) -> int:
    return sum(other > height for other in array)
