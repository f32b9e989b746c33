"""미로 탈출 명령어"""

from random import Random

from submitkit.catalogue import X

# These are in alphabetical order.
MOVES = {"d": (1, 0), "l": (0, -1), "r": (0, 1), "u": (-1, 0)}

Input = tuple[int, ...]


def describe(x: X) -> None:
    n = x.size(2, 50)
    m = x.size(2, 50)
    start = x.int(1, n), x.int(1, m)
    end = x.int(1, n), x.int(1, m)
    assert start != end, "the start and the destination must differ"
    x.size(1, 2500)
    x.build(an_exit_within_reach, from_corner_to_corner, one_step_off)


def an_exit_within_reach(
    rng: Random, n: int, m: int, x: int, y: int, r: int, c: int, k: int
) -> Input:
    distance = abs(x - r) + abs(y - c)
    return n, m, x, y, r, c, max(distance, k - (k - distance) % 2)


def from_corner_to_corner(rng: Random, n: int, m: int, *rest: int) -> Input:
    x, r = rng.sample([1, n], 2)
    y, c = rng.sample([1, m], 2)
    return an_exit_within_reach(rng, n, m, x, y, r, c, rest[-1])


def one_step_off(rng: Random, *drawn: int) -> Input:
    *maze, k = an_exit_within_reach(rng, *drawn)
    return *maze, k - 1 if k > 1 else 2


def solution(n: int, m: int, x: int, y: int, r: int, c: int, k: int) -> str:
    """Always make the first move in the alphabet that leaves the exit within reach."""
    spare = k - abs(x - r) - abs(y - c)
    if spare < 0 or spare % 2:
        return "impossible"
    path = []
    for left in reversed(range(k)):
        for letter, (down, right) in MOVES.items():
            row, column = x + down, y + right
            if 1 <= row <= n and 1 <= column <= m and abs(row - r) + abs(column - c) <= left:
                path.append(letter)
                x, y = row, column
                break
    return "".join(path)
