"""수들의 합 5"""

from math import isqrt
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 200


def describe(x: X) -> None:
    n = x.size(1, 10**7)
    x.build(many_odd_divisors, a_triangular_number, a_power_of_two)


def many_odd_divisors(rng: Random, text: str) -> str:
    """Each odd divisor gives a way."""
    n, product = int(text), 1
    for factor in 3, 5, 3, 7, 11, 13, 3, 5:
        if product * factor <= n:
            product *= factor
    return f"{n // product * product}\n"


def a_triangular_number(rng: Random, text: str) -> str:
    """The longest sum starts at one."""
    last = (isqrt(8 * int(text) + 1) - 1) // 2
    return f"{last * (last + 1) // 2}\n"


def a_power_of_two(rng: Random, text: str) -> str:
    """The number itself is the only way."""
    return f"{2 ** (int(text).bit_length() - 1)}\n"


def solution(stdin: str) -> str:
    """For each length, what is left after 1 + 2 + … must be shared evenly among the terms."""
    left, length, ways = int(stdin), 1, 0
    while left >= length:
        left -= length
        ways += left % length == 0
        length += 1
    return str(ways)
