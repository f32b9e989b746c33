"""캐릭터의 좌표"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    keyinput = [x.pick("up", "down", "left", "right") for _ in x.items((0, 50))]
    board = x.ints(2, 1, 99, where=lambda side: side % 2 == 1)
    x.build(a_small_board)


def a_small_board(
    rng: Random, keyinput: list[str], board: list[int]
) -> tuple[list[str], list[int]]:
    """The walk often meets an edge."""
    return keyinput, [rng.randrange(1, 8, 2) for _ in board]


def solution(keyinput: list[str], board: list[int]) -> list[int]:
    moves = {"left": (0, -1), "right": (0, 1), "down": (1, -1), "up": (1, 1)}
    place = [0, 0]
    for key in keyinput:
        axis, step = moves[key]
        if abs(place[axis] + step) <= board[axis] // 2:
            place[axis] += step
    return place
