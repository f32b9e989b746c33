"""주사위 굴리기"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 20
STEPS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}


def describe(x: X) -> None:
    height = x.size(1, 20)
    width = x.size(1, 20)
    row = x.int(0, height - 1)
    column = x.int(0, width - 1)
    count = x.size(1, 1000)
    board = x.grid(height, width, range(10), given={(row, column): 0})
    moves = x.ints(count, 1, 4)
    x.build(long_rolls_that_stay_on_the_map, a_cramped_map)


def long_rolls_that_stay_on_the_map(rng: Random, text: str) -> list[object]:
    """The die mostly keeps its direction, which brings what it has picked up to the top."""
    height, width, row, column, count = map(int, text.split()[:5])
    moves = [rng.randint(1, 4)]
    for _ in range(count):
        open_moves = [
            move
            for move, (i, j) in STEPS.items()
            if 0 <= row + i < height and 0 <= column + j < width
        ]
        if open_moves and (moves[-1] not in open_moves or rng.random() < 0.4):
            moves.append(rng.choice(open_moves))
        else:
            moves.append(moves[-1])
        row, column = row + STEPS[moves[-1]][0], column + STEPS[moves[-1]][1]
    return [*text.splitlines()[:-1], moves[1:]]


def a_cramped_map(rng: Random, text: str) -> list[object]:
    """The die keeps coming back to cells that it has changed."""
    moves = text.splitlines()[-1].split()
    height, width = rng.randint(2, 3), rng.randint(2, 3)
    row, column = rng.randrange(height), rng.randrange(width)
    board = [rng.sample(range(10), width) for _ in range(height)]
    board[row][column] = 0
    return [(height, width, row, column, len(moves)), *board, moves]


def solution(stdin: str) -> str:
    """Simulate the six faces."""
    height, width, row, column, _, *numbers = map(int, stdin.split())
    board, moves = numbers[: height * width], numbers[height * width :]
    top = bottom = east = west = north = south = 0
    shown = []
    for move in moves:
        i, j = STEPS[move]
        if not (0 <= row + i < height and 0 <= column + j < width):
            continue
        row, column = row + i, column + j
        if move == 1:
            top, east, bottom, west = west, top, east, bottom
        elif move == 2:
            top, west, bottom, east = east, top, west, bottom
        elif move == 3:
            top, north, bottom, south = south, top, north, bottom
        else:
            top, south, bottom, north = north, top, south, bottom
        cell = row * width + column
        if board[cell]:
            bottom, board[cell] = board[cell], 0
        else:
            board[cell] = bottom
        shown.append(top)
    return "\n".join(map(str, shown))
