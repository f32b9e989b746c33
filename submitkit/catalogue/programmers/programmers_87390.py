"""n^2 배열 자르기"""

from random import Random

from submitkit.catalogue import X

LONGEST = 100_000


def describe(x: X) -> None:
    n = x.size(1, 10**7)
    left = x.int(0, n * n - 1)
    x.int(left, min(n * n, left + LONGEST) - 1)
    x.build(over_the_end_of_a_row)


def over_the_end_of_a_row(rng: Random, n: int, left: int, right: int) -> tuple[int, int, int]:
    length = min(n, LONGEST)
    left = rng.randint(1, n) * n - rng.randint(1, length)
    return n, left, min(n * n, left + length) - 1


def solution(n: int, left: int, right: int) -> list[int]:
    """A cell holds the number of its row or of its column, whichever is higher."""
    return [max(divmod(place, n)) + 1 for place in range(left, right + 1)]
