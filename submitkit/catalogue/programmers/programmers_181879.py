"""길이에 따른 연산"""

from math import prod
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 19


def describe(x: X) -> None:
    num_list = x.ints((2, 20), 1, 9)
    x.build(a_product_that_fits, always=True)
    assert prod(num_list) < 2**31, "the product of num_list must be at most 2^31 - 1"


def a_product_that_fits(rng: Random, num_list: list[int]) -> list[int]:
    """Numbers become ones, in any order, until the product fits in 32 bits."""
    numbers = list(num_list)
    for i in rng.sample(range(len(numbers)), len(numbers)):
        if prod(numbers) >= 2**31:
            numbers[i] = 1
    return numbers


def solution(num_list: list[int]) -> int:
    return sum(num_list) if len(num_list) >= 11 else prod(num_list)
