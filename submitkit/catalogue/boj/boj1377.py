"""버블 소트"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 500_000)
    for _ in x.rows(n):
        value = x.int(0, 10**6)
    x.build(nearly_sorted_with_repeats, the_largest_first, few_values)


def nearly_sorted_with_repeats(rng: Random, text: str) -> list[object]:
    """Few passes are needed, and a sort that is not stable moves equal values too far."""
    n = int(text.split(maxsplit=1)[0])
    run = 2 + n // 1000
    return [n, *((place + jump) // run for place, jump in enumerate(rng.choices(range(4), k=n)))]


def the_largest_first(rng: Random, text: str) -> list[object]:
    """One value is far from its place, but a single pass carries it there."""
    n, *values = map(int, text.split())
    values.sort()
    return [n, values[-1], *values[:-1]]


def few_values(rng: Random, text: str) -> list[object]:
    """Nearly every value has many equals."""
    n = int(text.split(maxsplit=1)[0])
    return [n, *rng.choices((0, 1, 10**6), k=n)]


def solution(stdin: str) -> str:
    """A pass moves a value left by one place at most, so find the longest move in a stable sort."""
    n, *values = map(int, stdin.split())
    origins = sorted(range(n), key=values.__getitem__)
    return str(1 + max(origin - place for place, origin in enumerate(origins)))
