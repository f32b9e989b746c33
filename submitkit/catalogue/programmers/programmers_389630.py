"""격자 뒤집기 미로"""

from operator import add, sub
from random import Random

from submitkit.catalogue import X

UNNOTICED = "TLE"
MAX_SIZE = 6
HIGHEST = 100

Board = list[list[int]]


def describe(x: X) -> None:
    visible = x.grid((1, 14), (2, 100), range(1, HIGHEST + 1))
    x.grid(len(visible), len(visible[0]), range(1, HIGHEST + 1))
    x.int(0, 100)
    x.build(cheap_flips)


def cheap_flips(rng: Random, visible: Board, hidden: Board, k: int) -> tuple[Board, Board, int]:
    return visible, hidden, rng.randint(0, 15)


def solution(visible: Board, hidden: Board, k: int) -> int:
    """Once the rows to flip are chosen, each column can be decided alone.

    A path can visit every cell, unless both sides are even. Then it must miss one, which can be
    any whose row and column add up to an odd number. Each list has an item for each set of rows.
    """
    height, width = len(visible), len(visible[0])
    scores = [-k * rows.bit_count() for rows in range(1 << height)]
    losses = [0 if height % 2 or width % 2 else HIGHEST] * len(scores)
    for c in range(width):
        sums, lowest = [0], [HIGHEST]
        for r in range(height):
            faces = visible[r][c], hidden[r][c]
            sums = [total + face for face in faces for total in sums]
            if (r + c) % 2:
                lowest = [low if low < face else face for face in faces for low in lowest]
            else:
                lowest *= 2
        whole = with_best_flip(sums, k)
        one_missed = with_best_flip(list(map(sub, sums, lowest)), k)
        scores = list(map(add, scores, whole))
        losses = [
            old if old < new else new for old, new in zip(losses, map(sub, whole, one_missed))
        ]
    return max(score - loss for score, loss in zip(scores, losses))


def with_best_flip(sums: list[int], k: int) -> list[int]:
    """A flipped column shows what it would if just the other rows were flipped."""
    return [kept if kept > other - k else other - k for kept, other in zip(sums, reversed(sums))]
