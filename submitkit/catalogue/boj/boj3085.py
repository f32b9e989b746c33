"""사탕 게임"""

import re
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 6
COLOURS = "CPZY"


def describe(x: X) -> None:
    n = x.size(3, 50)
    board = x.grid(n, n, COLOURS)
    x.build(no_equal_neighbours, a_line_with_one_gap, one_odd_candy, stripes)
    assert len(set("".join(board))) > 1, "some two adjacent candies must differ in colour"


def mottled(rng: Random, n: int) -> list[list[str]]:
    colours = rng.sample(COLOURS, 4)
    return [[colours[(2 * r + c) % 4] for c in range(n)] for r in range(n)]


def turned(rng: Random, board: list[list[str]]) -> list[object]:
    rows = map("".join, rng.choice([board, list(map(list, zip(*board)))]))
    return [len(board), *rows]


def no_equal_neighbours(rng: Random, text: str) -> list[object]:
    return turned(rng, mottled(rng, int(text.split()[0])))


def a_line_with_one_gap(rng: Random, text: str) -> list[object]:
    """A candy from beside the line closes the gap. The line is often along an edge."""
    n = int(text.split()[0])
    board, (colour, other) = mottled(rng, n), rng.sample(COLOURS, 2)
    r, c = rng.choice([0, n - 1, rng.randrange(n)]), rng.choice([0, n - 1, rng.randrange(n)])
    board[r] = [colour] * n
    board[r][c] = other
    board[r - 1 if r else 1][c] = colour
    return turned(rng, board)


def one_odd_candy(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    usual, odd = rng.sample(COLOURS, 2)
    board = [[usual] * n for _ in range(n)]
    board[rng.randrange(n)][rng.randrange(n)] = odd
    return turned(rng, board)


def stripes(rng: Random, text: str) -> list[object]:
    """Every swap breaks the lines that it touches, so the best line is one that it leaves alone."""
    n = int(text.split()[0])
    colours = rng.sample(COLOURS, 4)
    return turned(rng, [[colours[r % 4]] * n for r in range(n)])


def longest_run(line: list[str]) -> int:
    return max(map(len, re.findall("C+|P+|Z+|Y+", "".join(line))))


def solution(stdin: str) -> str:
    """Try every swap, and measure the lines that it changes."""
    _, *rows = stdin.split()
    best = 0
    for board in list(map(list, rows)), list(map(list, zip(*rows))):
        for row in board:
            # Some swap always leaves a longest run of the first board whole.
            best = max(best, longest_run(row))
            for c in range(len(row) - 1):
                row[c], row[c + 1] = row[c + 1], row[c]
                columns = [[line[column] for line in board] for column in (c, c + 1)]
                best = max(best, *map(longest_run, [row, *columns]))
                row[c], row[c + 1] = row[c + 1], row[c]
    return str(best)
