"""리코쳇 로봇"""

from collections import deque
from random import Random

from submitkit.catalogue import X

DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

Cell = tuple[int, int]


def describe(x: X) -> None:
    x.grid((3, 100), (3, 100), ".D", once="RG")
    x.build(a_goal_within_reach, a_long_staircase)


def a_goal_within_reach(rng: Random, board: list[str]) -> list[str]:
    """Among few obstacles, the goal is the last new stop of a random walk."""
    cells = [rng.choices(".....D", k=len(row)) for row in board]
    r, c = here = find(board, "R")
    cells[r][c] = "R"
    sparse = ["".join(row) for row in cells]
    stops = [here]
    for direction in rng.choices(DIRECTIONS, k=5 * len(board)):
        here = slide(sparse, here, direction)
        if here not in stops:
            stops.append(here)
    if len(stops) == 1:
        return board
    r, c = stops[-1]
    cells[r][c] = "G"
    return ["".join(row) for row in cells]


def a_long_staircase(rng: Random, board: list[str]) -> list[str]:
    """Each move covers one cell, so many are needed."""
    cells = [["D"] * len(row) for row in board]
    last = min(len(board), len(board[0])) - 1
    for step in range(last):
        cells[step][step] = cells[step][step + 1] = "."
    cells[0][0], cells[last][last] = "R", "G"
    return ["".join(row) for row in cells]


def find(board: list[str], mark: str) -> Cell:
    return divmod("".join(board).index(mark), len(board[0]))


def slide(board: list[str], start: Cell, direction: Cell) -> Cell:
    (r, c), (dr, dc) = start, direction
    while 0 <= r + dr < len(board) and 0 <= c + dc < len(board[0]) and board[r + dr][c + dc] != "D":
        r, c = r + dr, c + dc
    return r, c


def solution(board: list[str]) -> int:
    """Search breadth first over the cells where the robot can stop."""
    start = find(board, "R")
    moves = {start: 0}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        for direction in DIRECTIONS:
            stop = slide(board, here, direction)
            if stop not in moves:
                moves[stop] = moves[here] + 1
                queue.append(stop)
    return moves.get(find(board, "G"), -1)
