"""혼자서 하는 틱택토"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.grid(3, 3, "OX.")
    x.build(turns_in_order, a_late_position)


def turns_in_order(rng: Random, board: list[str]) -> list[str]:
    return after_turns(rng, rng.randint(0, 9))


def a_late_position(rng: Random, board: list[str]) -> list[str]:
    return after_turns(rng, rng.randint(6, 9))


def after_turns(rng: Random, turns: int) -> list[str]:
    """The players go on even if one has won."""
    marks = "OXOXOXOXO"[:turns].ljust(9, ".")
    cells = "".join(rng.sample(marks, 9))
    return [cells[:3], cells[3:6], cells[6:]]


def solution(board: list[str]) -> int:
    """The counts tell whose turn is next, and that player cannot have won already."""
    cells = "".join(board)
    columns = [cells[start::3] for start in range(3)]
    lines = [*board, *columns, cells[::4], cells[2:7:2]]
    lead = cells.count("O") - cells.count("X")
    if lead not in (0, 1):
        return 0
    next_player = "X" if lead else "O"
    return int(next_player * 3 not in lines)
