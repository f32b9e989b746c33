"""체스판 다시 칠하기"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 6


def describe(x: X) -> None:
    n = x.size(8, 50)
    m = x.size(8, 50)
    board = x.grid(n, m, "BW")
    x.build(a_chessboard_with_flaws, a_chessboard_in_the_last_corner, nearly_one_colour)


def a_chessboard_with_flaws(rng: Random, text: str) -> list[object]:
    n, m = map(int, text.split()[:2])
    colours = rng.choice(["BW", "WB"])
    board = [[colours[(r + c) % 2] for c in range(m)] for r in range(n)]
    for _ in range(rng.randint(0, n * m // 4)):
        board[rng.randrange(n)][rng.randrange(m)] = rng.choice("BW")
    return [(n, m), *map("".join, board)]


def a_chessboard_in_the_last_corner(rng: Random, text: str) -> list[object]:
    """Its first square may have the wrong colour, which misleads those who go by that square."""
    n, m, *board = text.split()
    colours = rng.choice(["BW", "WB"])
    corner = [(colours * 5)[r % 2 :][:8] for r in range(8)]
    corner[0] = rng.choice("BW") + corner[0][1:]
    board[-8:] = [row[:-8] + end for row, end in zip(board[-8:], corner)]
    return [(n, m), *board]


def nearly_one_colour(rng: Random, text: str) -> list[object]:
    n, m = map(int, text.split()[:2])
    rows = [rng.choice("BW") * m] * n
    r, c = rng.randrange(n), rng.randrange(m)
    rows[r] = rows[r][:c] + rng.choice("BW") + rows[r][c + 1 :]
    return [(n, m), *rows]


def solution(stdin: str) -> str:
    """Try every cut, with both colourings."""
    _, _, *board = stdin.split()
    wrong = [
        [cell != "BW"[(r + c) % 2] for c, cell in enumerate(row)] for r, row in enumerate(board)
    ]
    costs = []
    for top in range(len(board) - 7):
        for left in range(len(board[0]) - 7):
            count = sum(sum(row[left : left + 8]) for row in wrong[top : top + 8])
            costs += [count, 64 - count]
    return str(min(costs))
