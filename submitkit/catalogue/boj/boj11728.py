"""배열 합치기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 10**6)
    m = x.size(1, 10**6)
    x.line()
    a = x.ints(n, -(10**9), 10**9, order="rising")
    x.line()
    b = x.ints(m, -(10**9), 10**9, order="rising")
    x.build(shared_values)


def shared_values(rng: Random, text: str) -> list[object]:
    """Small values repeat within each array and between the two."""
    n, m = map(int, text.split(maxsplit=2)[:2])
    values = range(-5, 12)
    return [(n, m), sorted(rng.choices(values, k=n)), sorted(rng.choices(values, k=m))]


def solution(stdin: str) -> str:
    """Python's sort finds the two runs and merges them."""
    return " ".join(sorted(stdin.split()[2:], key=int))
