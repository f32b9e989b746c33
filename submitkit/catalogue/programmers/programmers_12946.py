"""하노이의 탑"""

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    x.size(1, 15)


def solution(n: int) -> list[list[int]]:
    return moves(n, source=1, spare=2, goal=3)


def moves(discs: int, source: int, spare: int, goal: int) -> list[list[int]]:
    """The smaller discs wait on the spare peg while the largest one moves."""
    if discs == 0:
        return []
    before = moves(discs - 1, source, goal, spare)
    after = moves(discs - 1, spare, source, goal)
    return [*before, [source, goal], *after]
