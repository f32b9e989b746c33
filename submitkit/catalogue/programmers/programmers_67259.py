"""[카카오 인턴] 경주로 건설"""

from heapq import heappop, heappush
from itertools import pairwise
from random import Random

from submitkit.catalogue import X

ROAD, CORNER = 100, 500
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

Board = list[list[int]]


def describe(x: X) -> None:
    n = x.size(3, 25, length_of=1)
    board = x.grid(n, n, [0, 1])
    x.build(a_way_through, scattered_walls, two_routes_that_meet, always=True)
    assert has_a_way(board), "it must be possible to build a track from the start to the finish"


def a_way_through(rng: Random, board: Board) -> Board:
    """If there is no way yet, one is cleared."""
    board[0][0] = board[-1][-1] = 0
    if not has_a_way(board):
        steps = [(0, 1), (1, 0)] * (len(board) - 1)
        rng.shuffle(steps)
        row = column = 0
        for down, right in steps:
            row, column = row + down, column + right
            board[row][column] = 0
    return board


def scattered_walls(rng: Random, board: Board) -> Board:
    """Many routes compete, and they meet from different sides."""
    return a_way_through(rng, [rng.choices([0, 1], [3, 1], k=len(board)) for _ in board])


def two_routes_that_meet(rng: Random, board: Board) -> Board:
    """The one that is a little cheaper where they meet must turn there."""
    fork, detour = rng.choice([(0, 1), (0, 2), (1, 3), (1, 4)])
    last = max(len(board) - 1, fork + detour + 3)
    meeting, middle = last - detour, rng.randint(2, last - 2)
    bend = rng.randint(fork + 1, meeting - 2)
    longer = [(0, 0), (0, last), (middle, last), (middle, meeting), (last, meeting), (last, last)]
    shorter = [(0, fork), (middle, fork), (middle, bend), (last - 1, bend), (last - 1, meeting)]
    board = [[1] * (last + 1) for _ in range(last + 1)]
    for ends in [*pairwise(longer), *pairwise(shorter)]:
        (top, left), (bottom, right) = sorted(ends)
        for row in board[top : bottom + 1]:
            row[left : right + 1] = [0] * (right + 1 - left)
    return rng.choice([board, [list(column) for column in zip(*board)]])


def has_a_way(board: Board) -> bool:
    unseen, stack = empty_cells(board), [(0, 0)]
    while stack:
        row, column = stack.pop()
        if (row, column) in unseen:
            unseen.remove((row, column))
            stack += [(row + down, column + right) for down, right in STEPS]
    return board[-1][-1] == 0 and (len(board) - 1, len(board) - 1) not in unseen


def empty_cells(board: Board) -> set[tuple[int, int]]:
    return {(r, c) for r, row in enumerate(board) for c, wall in enumerate(row) if not wall}


def solution(board: Board) -> int:
    """This is Dijkstra's search, in which a state is a cell and the car's heading."""
    empty, seen = empty_cells(board), set()
    heap = [(0, 0, 0, (0, 1)), (0, 0, 0, (1, 0))]
    while True:
        cost, row, column, heading = heappop(heap)
        if row == column == len(board) - 1:
            return cost
        if (row, column) in empty and (row, column, heading) not in seen:
            seen.add((row, column, heading))
            for step in STEPS:
                price = ROAD if step == heading else ROAD + CORNER
                heappush(heap, (cost + price, row + step[0], column + step[1], step))
