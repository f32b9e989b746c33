"""스타 수열"""

from itertools import pairwise
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 15


def describe(x: X) -> None:
    n = x.size(1, 500_000, length_of=1)
    x.ints(n, 0, n - 1)
    x.build(few_values, the_commonest_value_in_one_run)


def few_values(rng: Random, a: list[int]) -> list[int]:
    values = rng.sample(range(len(a)), min(len(a), 3))
    return rng.choices(values, k=len(a))


def the_commonest_value_in_one_run(rng: Random, a: list[int]) -> list[int]:
    a, length = few_values(rng, a), len(a) // 2
    start = rng.randint(0, len(a) - length)
    a[start : start + length] = [rng.randrange(len(a))] * length
    return a


def solution(a: list[int]) -> int:
    """For each value, take every pair of different neighbours with it as early as possible."""
    pairs = [0] * len(a)
    first_free = [0] * len(a)
    for index, (left, right) in enumerate(pairwise(a)):
        if left == right:
            continue
        for value in left, right:
            if first_free[value] <= index:
                pairs[value] += 1
                first_free[value] = index + 2
    return 2 * max(pairs)
