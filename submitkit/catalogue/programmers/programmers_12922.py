"""수박수박수박수박수박수?"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.size(1, 10_000)
    x.build(an_odd_length)


def an_odd_length(rng: Random, n: int) -> int:
    return n - 1 + n % 2


def solution(n: int) -> str:
    return ("수박" * n)[:n]
