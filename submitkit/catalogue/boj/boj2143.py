"""두 배열의 합"""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, combinations
from random import Random

from submitkit.catalogue import X

LIMIT = 1_000_000


def describe(x: X) -> None:
    target = x.int(-(10**9), 10**9)
    x.line()
    n = x.size(1, 1000)
    x.line()
    a = x.ints(n, -LIMIT, LIMIT)
    x.line()
    m = x.size(1, 1000)
    x.line()
    b = x.ints(m, -LIMIT, LIMIT)
    x.build(a_target_that_is_reached, tiny_values, only_zeros, opposite_extremes)


def parsed(text: str) -> tuple[int, list[int], list[int]]:
    target, n, *numbers = map(int, text.split())
    return target, numbers[:n], numbers[n + 1 :]


def listed(target: int, a: list[int], b: list[int]) -> list[object]:
    return [target, len(a), a, len(b), b]


def a_target_that_is_reached(rng: Random, text: str) -> list[object]:
    _, a, b = parsed(text)
    target = 0
    for values in a, b:
        start, end = sorted(rng.sample(range(len(values) + 1), 2))
        target += sum(values[start:end])
    return listed(max(-(10**9), min(10**9, target)), a, b)


def tiny_values(rng: Random, text: str) -> list[object]:
    _, a, b = parsed(text)
    tiny = range(-2, 3)
    return listed(rng.choice(tiny), rng.choices(tiny, k=len(a)), rng.choices(tiny, k=len(b)))


def only_zeros(rng: Random, text: str) -> list[object]:
    """Every pair counts, so the answer needs more than 32 bits."""
    _, a, b = parsed(text)
    return listed(0, [0] * len(a), [0] * len(b))


def opposite_extremes(rng: Random, text: str) -> list[object]:
    _, a, b = parsed(text)
    return listed(0, [LIMIT] * len(a), [-LIMIT] * len(b))


def stretch_sums(values: list[int]) -> Iterator[int]:
    return (end - start for start, end in combinations(accumulate(values, initial=0), 2))


def solution(stdin: str) -> str:
    """Count the sums of one array's stretches, and look up what each of the other's lacks."""
    target, a, b = parsed(stdin)
    counts = Counter(stretch_sums(a))
    return str(sum(counts.get(target - total, 0) for total in stretch_sums(b)))
