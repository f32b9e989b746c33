"""분수찾기"""

from math import isqrt
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 200


def describe(x: X) -> None:
    place = x.size(1, 10_000_000)
    x.build(the_end_of_a_diagonal, the_start_of_a_diagonal, somewhat_earlier)


def last_end(place: int) -> int:
    """Return the largest triangular number up to `place`."""
    diagonals = (isqrt(8 * place + 1) - 1) // 2
    return diagonals * (diagonals + 1) // 2


def the_end_of_a_diagonal(rng: Random, text: str) -> str:
    return str(last_end(int(text)))


def the_start_of_a_diagonal(rng: Random, text: str) -> str:
    return str(last_end(int(text) - 1) + 1)


def somewhat_earlier(rng: Random, text: str) -> str:
    return str(rng.randint((int(text) + 1) // 2, int(text)))


def solution(stdin: str) -> str:
    """Skip whole diagonals. The even ones run downwards."""
    place, diagonal = int(stdin), 1
    while place > diagonal:
        place -= diagonal
        diagonal += 1
    other = diagonal + 1 - place
    return f"{other}/{place}" if diagonal % 2 else f"{place}/{other}"
