"""숫자 게임"""

from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True

Team = list[int]


def describe(x: X) -> None:
    first = x.ints((1, 100_000), 1, 10**9)
    x.ints(len(first), 1, 10**9)
    x.build(many_draws)


def many_draws(rng: Random, first: Team, second: Team) -> tuple[Team, Team]:
    numbers = range(1, len(first) + 2)
    return rng.choices(numbers, k=len(first)), rng.choices(numbers, k=len(second))


def solution(A: Team, B: Team) -> int:
    """From the lowest up, each number of B takes on the lowest of A that is not beaten yet."""
    rivals = sorted(A)
    wins = 0
    for number in sorted(B):
        if number > rivals[wins]:
            wins += 1
    return wins
