"""수들의 합 2"""

from itertools import accumulate
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 10_000)
    target = x.int(1, 300_000_000)
    x.line()
    values = x.ints(n, 1, 30_000)
    x.build(the_sum_of_a_stretch, the_sum_of_the_last_values, small_values, equal_values)


def the_sum_of_a_stretch(rng: Random, text: str) -> list[object]:
    n, _, *values = map(int, text.split())
    start, end = sorted(rng.sample(range(n + 1), 2))
    return [(n, sum(values[start:end])), values]


def the_sum_of_the_last_values(rng: Random, text: str) -> list[object]:
    n, _, *values = map(int, text.split())
    return [(n, sum(values[rng.randrange(n) :])), values]


def small_values(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    return [(n, rng.randint(1, n + 1)), rng.choices([1, 2, 3, 4], k=n)]


def equal_values(rng: Random, text: str) -> list[object]:
    """Every stretch of one length has the wanted sum."""
    n, _, value = map(int, text.split()[:3])
    return [(n, value * rng.randint(1, n)), [value] * n]


def solution(stdin: str) -> str:
    """Look up prefix sums, which all differ since the values are positive."""
    _, target, *values = map(int, stdin.split())
    sums = set(accumulate(values, initial=0))
    return str(sum(total - target in sums for total in sums))
