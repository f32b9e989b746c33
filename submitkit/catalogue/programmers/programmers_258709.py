"""주사위 고르기"""

from collections import Counter
from itertools import accumulate, combinations
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
MAX_SIZE = 5

Dice = list[list[int]]


def describe(x: X) -> None:
    n = x.size(2, 10, where=lambda n: n % 2 == 0, length_of=1)
    dice = x.grid(n, 6, range(1, 101))
    x.build(many_draws)
    assert len({tuple(sorted(die)) for die in dice}) == n, (
        "no two dice may have the same six numbers"
    )
    best, second, *_ = sorted(wins_by_choice(dice).values(), reverse=True)
    assert best > second, "only one choice of dice may have the best chance to win"


def many_draws(rng: Random, dice: Dice) -> Dice:
    """The choice that wins most often need not be the one that loses least often."""
    return [rng.choices(range(1, 7), k=6) for _ in dice]


def wins_by_choice(dice: Dice) -> dict[tuple[int, ...], int]:
    numbers = range(len(dice))
    choices = list(combinations(numbers, len(dice) // 2))
    totals = {choice: totals_of([dice[i] for i in choice]) for choice in choices}
    wins = {}
    for choice, ours in totals.items():
        theirs = totals[tuple(i for i in numbers if i not in choice)]
        at_most = list(accumulate(theirs[total] for total in range(max(ours))))
        wins[choice] = sum(ways * at_most[total - 1] for total, ways in ours.items())
    return wins


def totals_of(dice: Dice) -> Counter[int]:
    """In how many ways the dice can show each total."""
    totals = [0]
    for die in dice:
        totals = [total + face for total in totals for face in die]
    return Counter(totals)


def solution(dice: Dice) -> list[int]:
    """For each choice, count the throws of the other dice that lie below each of its totals."""
    wins = wins_by_choice(dice)
    return [i + 1 for i in max(wins, key=lambda choice: wins[choice])]
