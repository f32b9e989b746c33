"""가로수"""

from itertools import accumulate
from math import gcd
from random import Random

from submitkit.catalogue import X

FURTHEST = 10**9


def describe(x: X) -> None:
    trees = x.size(3, 100_000)
    for _ in x.rows(trees):
        position = x.int(1, FURTHEST, distinct=True, order="rising")
    x.build(gaps_with_a_common_factor, one_gap_that_differs, the_most_new_trees)


def spaced(rng: Random, steps: list[int]) -> list[int]:
    """Make the gaps a common multiple of the steps."""
    unit = rng.randint(1, (FURTHEST - 1) // sum(steps))
    first = rng.randint(1, FURTHEST - unit * sum(steps))
    return [len(steps) + 1, *accumulate((unit * step for step in steps), initial=first)]


def gaps_with_a_common_factor(rng: Random, text: str) -> list[int]:
    """Any two of the gaps share a larger factor than all of them do."""
    trees = int(text.split(maxsplit=1)[0])
    return spaced(rng, rng.choices([6, 10, 15], k=trees - 1))


def one_gap_that_differs(rng: Random, text: str) -> list[int]:
    steps = [4] * (int(text.split(maxsplit=1)[0]) - 1)
    steps[rng.choice([-1, 0, rng.randrange(len(steps))])] = rng.randint(1, 8)
    return spaced(rng, steps)


def the_most_new_trees(rng: Random, text: str) -> list[int]:
    trees = int(text.split(maxsplit=1)[0])
    return [trees, *range(1, trees), FURTHEST]


def solution(stdin: str) -> str:
    """The final gap is the greatest common divisor of the present ones."""
    trees, *positions = map(int, stdin.split())
    gap = gcd(*(b - a for a, b in zip(positions, positions[1:])))
    return str((positions[-1] - positions[0]) // gap + 1 - trees)
