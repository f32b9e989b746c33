"""가장 긴 증가하는 부분 수열 2"""

from bisect import bisect_left
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 10**6)
    x.line()
    values = x.ints(n, 1, 10**6)
    x.build(a_rough_climb, two_climbs)


def a_rough_climb(rng: Random, text: str) -> list[object]:
    """The values rise on the whole, with dips and repeats."""
    n = int(text.split(maxsplit=1)[0])
    dips = rng.choices(range(5), k=n)
    return [n, [max(1, place - dip) for place, dip in enumerate(dips, 1)]]


def two_climbs(rng: Random, text: str) -> list[object]:
    """A second climb replaces each value of the first, so a linear search is long from any end."""
    n = int(text.split(maxsplit=1)[0])
    return [n, [*range(2, n + 1, 2), *range(1, n + 1, 2)]]


def solution(stdin: str) -> str:
    """Keep the least last value of a rising subsequence of each length, with binary search."""
    _, *values = map(int, stdin.split())
    lasts: list[int] = []
    for value in values:
        place = bisect_left(lasts, value)
        if place == len(lasts):
            lasts.append(value)
        else:
            lasts[place] = value
    return str(len(lasts))
