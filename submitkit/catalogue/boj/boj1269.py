"""대칭 차집합"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 200_000)
    m = x.size(1, 200_000)
    x.line()
    a = x.ints(n, 1, 10**8, distinct=True)
    x.line()
    b = x.ints(m, 1, 10**8, distinct=True)
    x.build(sets_that_overlap, one_within_the_other)


def sets_that_overlap(rng: Random, text: str) -> list[object]:
    """Both sets come from one pool, so they share many values."""
    n, m = map(int, text.split(maxsplit=2)[:2])
    pool = rng.sample(range(1, 10**8 + 1), n + m)
    return [(n, m), rng.sample(pool, n), rng.sample(pool, m)]


def one_within_the_other(rng: Random, text: str) -> list[object]:
    """The smaller set is a part of the larger, and sets of one size are equal."""
    n, m = map(int, text.split(maxsplit=2)[:2])
    pool = rng.sample(range(1, 10**8 + 1), max(n, m))
    return [(n, m), rng.sample(pool, n), rng.sample(pool, m)]


def solution(stdin: str) -> str:
    """Use hash sets."""
    n, _, *values = map(int, stdin.split())
    return str(len(set(values[:n]) ^ set(values[n:])))
