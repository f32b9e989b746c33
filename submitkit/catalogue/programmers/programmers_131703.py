"""2차원 동전 뒤집기"""

from random import Random

from submitkit.catalogue import X

Board = list[list[int]]


def describe(x: X) -> None:
    beginning = x.grid((1, 10), (1, 10), [0, 1])
    x.grid(len(beginning), len(beginning[0]), [0, 1])
    x.build(a_target_within_reach, one_coin_out_of_reach)


def a_target_within_reach(rng: Random, beginning: Board, target: Board) -> tuple[Board, Board]:
    rows = rng.choices([0, 1], k=len(beginning))
    columns = rng.choices([0, 1], k=len(beginning[0]))
    target = [[coin ^ r ^ c for coin, c in zip(row, columns)] for row, r in zip(beginning, rows)]
    return beginning, target


def one_coin_out_of_reach(rng: Random, beginning: Board, target: Board) -> tuple[Board, Board]:
    beginning, target = a_target_within_reach(rng, beginning, target)
    rng.choice(target)[rng.randrange(len(target[0]))] ^= 1
    return beginning, target


def solution(beginning: Board, target: Board) -> int:
    """Each row must change where the first does, or else everywhere but there."""
    changes = [[a ^ b for a, b in zip(old, new)] for old, new in zip(beginning, target)]
    columns = changes[0]
    flipped_rows = changes.count([1 - change for change in columns])
    if changes.count(columns) + flipped_rows < len(changes):
        return -1
    moves = sum(columns) + flipped_rows
    # To flip all the other rows and columns has the same effect.
    return min(moves, len(changes) + len(columns) - moves)
