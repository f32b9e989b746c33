"""수 조작하기 2"""

from itertools import accumulate, pairwise
from random import Random

from submitkit.catalogue import X

KEYS = {1: "w", -1: "s", 10: "d", -10: "a"}


def describe(x: X) -> None:
    log = x.ints((2, 100_000), -1_100_000, 1_100_000)
    x.build(a_walk, a_climb, a_descent, always=True)
    assert abs(log[0]) <= 100_000 and all(b - a in KEYS for a, b in pairwise(log)), (
        "numLog must start within 100,000 of 0, and go up or down by 1 or 10"
    )


def a_walk(rng: Random, numLog: list[int]) -> list[int]:
    """Each value is one key away from the last."""
    steps = rng.choices(list(KEYS), k=len(numLog) - 1)
    return list(accumulate(steps, initial=rng.randint(-100_000, 100_000)))


def a_climb(rng: Random, numLog: list[int]) -> list[int]:
    """The log starts at the top, and nearly every key adds ten."""
    steps = rng.choices(list(KEYS), [1, 1, 50, 1], k=len(numLog) - 1)
    return list(accumulate(steps, initial=100_000))


def a_descent(rng: Random, numLog: list[int]) -> list[int]:
    """This is a climb with the signs turned."""
    return [-value for value in a_climb(rng, numLog)]


def solution(numLog: list[int]) -> str:
    return "".join(KEYS[b - a] for a, b in pairwise(numLog))
