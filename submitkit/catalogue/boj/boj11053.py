"""가장 긴 증가하는 부분 수열"""

from bisect import bisect_left
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 1000)
    x.line()
    values = x.ints(n, 1, 1000)
    x.build(a_rough_climb)


def a_rough_climb(rng: Random, text: str) -> list[object]:
    """The values rise on the whole, with dips and repeats."""
    n = int(text.split()[0])
    return [n, [max(1, place - rng.randint(0, 4)) for place in range(1, n + 1)]]


def solution(stdin: str) -> str:
    """Keep the least last value of a rising subsequence of each length."""
    _, *values = map(int, stdin.split())
    lasts: list[int] = []
    for value in values:
        place = bisect_left(lasts, value)
        lasts[place : place + 1] = [value]
    return str(len(lasts))
