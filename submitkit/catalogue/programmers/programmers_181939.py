"""더 크게 합치기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    a = x.int(1, 9999)
    b = x.int(1, 9999)
    x.build(one_starts_the_other)


def one_starts_the_other(rng: Random, a: int, b: int) -> tuple[int, int]:
    """Neither the values nor their first digits show which goes first."""
    start = int(str(a)[: rng.randint(1, 3)])
    return rng.choice([(a, start), (start, a)])


def solution(a: int, b: int) -> int:
    return max(int(f"{a}{b}"), int(f"{b}{a}"))
