"""좌표 정렬하기 2"""

from itertools import product
from math import isqrt
from random import Random

from submitkit.catalogue import X

FARTHEST = 100_000


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    for _ in x.rows(n):
        across = x.int(-FARTHEST, FARTHEST)
        up = x.int(-FARTHEST, FARTHEST)
        x.unique(across, up)
    x.build(crowded_points, one_row, both_side_edges)


def crowded_points(rng: Random, text: str) -> list[object]:
    """The points fill a square around the origin, so many share a coordinate."""
    n = int(text.split(maxsplit=1)[0])
    side = range(-isqrt(n) // 2 - 1, isqrt(n) // 2 + 2)
    return [n, *rng.sample(list(product(side, side)), n)]


def one_row(rng: Random, text: str) -> list[object]:
    """All points have the same y."""
    n, _, up = map(int, text.split(maxsplit=3)[:3])
    return [n, *((across, up) for across in rng.sample(range(-FARTHEST, FARTHEST + 1), n))]


def both_side_edges(rng: Random, text: str) -> list[object]:
    """Neighbouring rows have the most distant x, which breaks a badly packed key."""
    n = int(text.split(maxsplit=1)[0])
    rows = range(FARTHEST - n // 2, FARTHEST + 1)
    return [n, *rng.sample(list(product((-FARTHEST, FARTHEST), rows)), n)]


def solution(stdin: str) -> str:
    """Sort the pairs with y first."""
    numbers = list(map(int, stdin.split()[1:]))
    return "\n".join(f"{across} {up}" for up, across in sorted(zip(numbers[1::2], numbers[::2])))
