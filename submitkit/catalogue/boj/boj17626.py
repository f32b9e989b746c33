"""Four Squares"""

from math import isqrt
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 200


def describe(x: X) -> None:
    number = x.size(1, 50_000)
    x.build(a_square, twice_a_square, a_sum_of_two, a_sum_of_three, a_number_that_needs_four)


def a_square(rng: Random, text: str) -> list[int]:
    return [isqrt(int(text)) ** 2]


def twice_a_square(rng: Random, text: str) -> list[int]:
    return [2 * max(1, isqrt(int(text) // 2)) ** 2]


def a_sum_of_two(rng: Random, text: str) -> list[int]:
    number = int(text)
    first = rng.randint(1, isqrt(number)) ** 2
    return [first + isqrt(number - first) ** 2]


def a_sum_of_three(rng: Random, text: str) -> list[int]:
    """A number that is 3 above a multiple of 8 needs exactly three squares."""
    return [max(0, int(text) - 3) // 8 * 8 + 3]


def a_number_that_needs_four(rng: Random, text: str) -> list[int]:
    """Those are 7 above a multiple of 8, or a power of 4 times that."""
    number = max(7, int(text))
    factor = rng.choice([one for one in (1, 4, 16) if 7 * one <= number])
    return [factor * ((number // factor - 7) // 8 * 8 + 7)]


def solution(stdin: str) -> str:
    """Try one, two and three squares. Four are always enough."""
    number = int(stdin)
    squares = {root * root for root in range(1, isqrt(number) + 1)}
    sums_of_two = {a + b for a in squares for b in squares}
    if number in squares:
        return "1"
    if number in sums_of_two:
        return "2"
    return "3" if any(number - square in sums_of_two for square in squares) else "4"
