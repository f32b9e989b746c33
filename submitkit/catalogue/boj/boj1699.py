"""제곱수의 합"""

from itertools import combinations_with_replacement
from math import isqrt
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 500


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    x.build(a_square, twice_a_square, one_that_needs_four)


def a_square(rng: Random, text: str) -> str:
    """One term is enough."""
    return f"{isqrt(int(text)) ** 2}\n"


def twice_a_square(rng: Random, text: str) -> str:
    """The best terms are far below the largest square that fits."""
    return f"{2 * max(1, isqrt(int(text) // 2)) ** 2}\n"


def one_that_needs_four(rng: Random, text: str) -> str:
    """No three squares add up to a number that is one below a multiple of eight."""
    return f"{max(7, int(text) // 8 * 8 - 1)}\n"


def solution(stdin: str) -> str:
    """Try one, two and three terms. By Lagrange's theorem, four are always enough."""
    n = int(stdin)
    squares = [root * root for root in range(1, isqrt(n) + 1)]
    pairs = {a + b for a, b in combinations_with_replacement(squares, 2)}
    if n in squares:
        return "1"
    if n in pairs:
        return "2"
    return "3" if any(n - square in pairs for square in squares) else "4"
