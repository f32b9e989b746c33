"""[PCCE 기출문제] 10번 / 공원"""

from random import Random
from string import ascii_uppercase

from submitkit.catalogue import X

FREE = "-1"

Park = list[list[str]]
Input = tuple[list[int], Park]


def describe(x: X) -> None:
    x.ints((1, 10), 1, 20, distinct=True)
    # The statement names no case for the letters, and its example has only capitals.
    x.grid((1, 50), (1, 50), [FREE, *ascii_uppercase])
    x.build(a_clearing, few_people)


def a_clearing(rng: Random, mats: list[int], park: Park) -> Input:
    """One of the mats just fits it."""
    height, width = len(park), len(park[0])
    side = rng.randint(1, min(height, width, 20))
    top, left = rng.randint(0, height - side), rng.randint(0, width - side)
    for row in park[top : top + side]:
        row[left : left + side] = [FREE] * side
    if side not in mats:
        mats[rng.randrange(len(mats))] = side
    return mats, park


def few_people(rng: Random, mats: list[int], park: Park) -> Input:
    empty = [[FREE] * len(row) for row in park]
    for _ in range(rng.randint(0, len(park))):
        rng.choice(empty)[rng.randrange(len(park[0]))] = rng.choice(ascii_uppercase)
    return rng.sample(range(1, min(2 * len(mats) + 2, 21)), len(mats)), empty


def solution(mats: list[int], park: Park) -> int:
    """For each cell, find the largest free square that has its lower right corner there."""
    sides = [[0] * (len(park[0]) + 1) for _ in range(len(park) + 1)]
    for r, row in enumerate(park):
        for c, cell in enumerate(row):
            if cell == FREE:
                sides[r + 1][c + 1] = 1 + min(sides[r][c], sides[r][c + 1], sides[r + 1][c])
    room = max(map(max, sides))
    return max((mat for mat in mats if mat <= room), default=-1)
