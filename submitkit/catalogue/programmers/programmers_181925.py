"""수 조작하기 2"""

from itertools import accumulate, pairwise
from random import Random

from submitkit.catalogue import X

KEYS = {1: "w", -1: "s", 10: "d", -10: "a"}


def describe(x: X) -> None:
    log = x.ints((2, 100_000), -1_100_000, 1_100_000)
    x.build(a_walk, always=True)
    assert abs(log[0]) <= 100_000 and all(b - a in KEYS for a, b in pairwise(log))


def a_walk(rng: Random, numLog: list[int]) -> list[int]:
    """Each value is one key away from the last."""
    steps = rng.choices(list(KEYS), k=len(numLog) - 1)
    return list(accumulate(steps, initial=rng.randint(-100_000, 100_000)))


def solution(numLog: list[int]) -> str:
    return "".join(KEYS[b - a] for a, b in pairwise(numLog))
