"""덧칠하기"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 20


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    x.int(1, n)
    x.ints((1, n), 1, n, distinct=True, order="rising")
    x.build(a_narrow_roller)


def a_narrow_roller(rng: Random, n: int, m: int, section: list[int]) -> tuple[int, int, list[int]]:
    return n, min(n, rng.randint(2, 4)), sorted(rng.sample(range(1, n + 1), (n + 1) // 2))


def solution(n: int, m: int, section: list[int]) -> int:
    """Each stroke starts at the first section that is still bare."""
    strokes = painted_to = 0
    for place in section:
        if place > painted_to:
            strokes += 1
            painted_to = place + m - 1
    return strokes
