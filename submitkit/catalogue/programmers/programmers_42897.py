"""도둑질"""

from submitkit.catalogue import X

EFFICIENCY_TEST = True


def describe(x: X) -> None:
    x.ints((3, 1_000_000), 0, 1000)


def solution(money: list[int]) -> int:
    """The first house or the last is spared, and the rest stand in a row."""
    return max(most_from_a_row(money[1:]), most_from_a_row(money[:-1]))


def most_from_a_row(money: list[int]) -> int:
    previous = best = 0
    for amount in money:
        previous, best = best, max(best, previous + amount)
    return best
