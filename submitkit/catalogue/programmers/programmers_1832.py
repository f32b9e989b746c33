"""보행자 천국"""

from random import Random

from submitkit.catalogue import X

MODULUS = 20_170_805
FREE, CLOSED, NO_TURN = 0, 1, 2

City = list[list[int]]


def describe(x: X) -> None:
    m = x.size(1, 500)
    n = x.size(1, 500)
    x.grid(m, n, [FREE, CLOSED, NO_TURN], given={(0, 0): FREE, (-1, -1): FREE})
    x.build(few_closed_crossings)


def few_closed_crossings(rng: Random, m: int, n: int, city_map: City) -> tuple[int, int, City]:
    city_map = [rng.choices([FREE, CLOSED, NO_TURN], [15, 1, 4], k=n) for _ in range(m)]
    city_map[0][0] = city_map[-1][-1] = FREE
    return m, n, city_map


def solution(m: int, n: int, city_map: City) -> int:
    """Count the routes that leave each crossing downwards, and those that leave it to the right."""
    down = [1] + [0] * (n - 1)
    for row in city_map:
        right = 0
        for c, cell in enumerate(row):
            if cell == FREE:
                down[c] = right = (down[c] + right) % MODULUS
            elif cell == CLOSED:
                down[c] = right = 0
    return down[-1]
