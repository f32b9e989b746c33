"""혼자 놀기의 달인"""

from submitkit.catalogue import X

MAX_SIZE = 15


def describe(x: X) -> None:
    n = x.size(2, 100, length_of=1)
    x.ints(n, 1, n, distinct=True)


def solution(cards: list[int]) -> int:
    """The groups are the cycles of a permutation. Take the two longest."""
    opened: set[int] = set()
    sizes = []  # A box that is already open adds a group of none.
    for box in cards:
        before = len(opened)
        while box not in opened:
            opened.add(box)
            box = cards[box - 1]
        sizes.append(len(opened) - before)
    sizes.sort()
    return sizes[-1] * sizes[-2]
