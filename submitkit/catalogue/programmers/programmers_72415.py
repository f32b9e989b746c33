"""카드 짝 맞추기"""

from collections import deque
from functools import lru_cache
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
SIDE = 4

Board = list[list[int]]
Cell = tuple[int, int]


def describe(x: X) -> None:
    board = x.grid(SIDE, SIDE, range(7))
    r = x.int(0, SIDE - 1)
    c = x.int(0, SIDE - 1)
    x.build(one_or_two_pairs, a_few_pairs, all_six_pairs, always=True)
    cards = [card for row in board for card in row if card]
    assert cards and all(cards.count(card) == 2 for card in cards), (
        "the board must have cards, and exactly two of each picture"
    )


def dealt(rng: Random, pairs: int) -> Board:
    board = [[0] * SIDE for _ in range(SIDE)]
    for place, card in zip(
        rng.sample(range(SIDE**2), 2 * pairs), 2 * rng.sample(range(1, 7), pairs)
    ):
        board[place // SIDE][place % SIDE] = card
    return board


def one_or_two_pairs(rng: Random, board: Board, r: int, c: int) -> tuple[Board, int, int]:
    return dealt(rng, rng.randint(1, 2)), r, c


def a_few_pairs(rng: Random, board: Board, r: int, c: int) -> tuple[Board, int, int]:
    return dealt(rng, rng.randint(3, 5)), r, c


def all_six_pairs(rng: Random, board: Board, r: int, c: int) -> tuple[Board, int, int]:
    return dealt(rng, 6), r, c


@lru_cache(4096)
def one_key_away(cursor: Cell, cards: frozenset[Cell]) -> list[Cell]:
    r, c = cursor
    reached = []
    for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
        ray = [(r + down * far, c + right * far) for far in range(1, SIDE)]
        if ray := [cell for cell in ray if min(cell) >= 0 and max(cell) < SIDE]:
            reached += [ray[0], next((cell for cell in ray if cell in cards), ray[-1])]
    return reached


def solution(board: Board, r: int, c: int) -> int:
    """Search breadth first over the cursor, the cards that are left and the one that is face up."""
    faces = {(i, j): card for i, row in enumerate(board) for j, card in enumerate(row) if card}
    start: tuple[Cell, frozenset[Cell], Cell | None] = (r, c), frozenset(faces), None
    keys, queue = {start: 0}, deque([start])
    while True:
        cursor, cards, face_up = state = queue.popleft()
        if not cards:
            return keys[state]
        following = [(cell, cards, face_up) for cell in one_key_away(cursor, cards)]
        if cursor in cards and face_up is None:
            following.append((cursor, cards, cursor))
        elif face_up and face_up != cursor and faces.get(cursor) == faces[face_up]:
            following.append((cursor, cards - {cursor, face_up}, None))
        for one in following:
            if one not in keys:
                keys[one] = keys[state] + 1
                queue.append(one)
