"""블록 이동하기"""

from bisect import bisect_left
from collections.abc import Iterator
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 5

Board = list[list[int]]
Cell = tuple[int, int]
# A robot's upper or left cell comes first.
Robot = tuple[Cell, Cell]
START: Robot = (0, 0), (0, 1)


def describe(x: X) -> None:
    n = x.size(5, 100, length_of=1)
    board = x.grid(n, n, [0, 1])
    x.build(just_enough_room, a_winding_route, always=True)
    assert board[0][:2] == [0, 0] and is_passable(free_cells(board), n), (
        "the robot must start on empty cells and be able to reach (N, N)"
    )


def just_enough_room(rng: Random, board: Board) -> Board:
    """Walls are taken away in a random order, until the robot gets through."""
    n, free = len(board), free_cells(board) | set(START)
    walls = [(r, c) for r in range(n) for c in range(n) if (r, c) not in free]
    rng.shuffle(walls)
    counts = range(len(walls))
    fewest = bisect_left(counts, True, key=lambda count: is_passable(free.union(walls[:count]), n))
    free.update(walls[:fewest])
    return [[int((r, c) not in free) for c in range(n)] for r in range(n)]


def a_winding_route(rng: Random, board: Board) -> Board:
    """The robot has to go left or up. That takes a board with room for two long walls."""
    n = max(8, len(board))
    board = [[0] * n for _ in range(n)]
    for r in range(2, n - 1, 3):
        board[r] = [0, 0] + [1] * (n - 2) if r % 2 else [1] * (n - 2) + [0, 0]
    for _ in range(rng.randint(0, 8)):
        rng.choice(board)[rng.randrange(n)] = 1
    return just_enough_room(rng, rng.choice([board, [list(column) for column in zip(*board)]]))


def is_passable(free: set[Cell], n: int) -> bool:
    goal, seen, waiting = (n - 1, n - 1), {START}, [START]
    while goal in free and waiting:
        for robot in moves(free, waiting.pop()):
            if goal in robot:
                return True
            if robot not in seen:
                seen.add(robot)
                waiting.append(robot)
    return False


def free_cells(board: Board) -> set[Cell]:
    return {(r, c) for r, row in enumerate(board) for c, cell in enumerate(row) if cell == 0}


def moves(free: set[Cell], robot: Robot) -> Iterator[Robot]:
    first, second = robot
    for dr, dc in (-1, 0), (0, -1), (1, 0), (0, 1):
        new_first, new_second = (first[0] + dr, first[1] + dc), (second[0] + dr, second[1] + dc)
        if new_first in free and new_second in free:
            yield new_first, new_second
            # Where it can slide sideways it can also turn. Lengthways, these add nothing new.
            yield min(first, new_first), max(first, new_first)
            yield min(second, new_second), max(second, new_second)


def solution(board: Board) -> int:
    """Spread over the robot's positions, one second at a time."""
    free, goal = free_cells(board), (len(board) - 1, len(board) - 1)
    seen, latest, seconds = {START}, {START}, 0
    while not any(goal in robot for robot in latest):
        latest = {moved for robot in latest for moved in moves(free, robot)} - seen
        seen |= latest
        seconds += 1
    return seconds
