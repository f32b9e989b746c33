"""사라지는 발판"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 5

Board = list[list[int]]
Cell = tuple[int, int]
Game = tuple[Board, list[int], list[int]]


def describe(x: X) -> None:
    board = x.grid((1, 5), (1, 5), [0, 1])
    aloc = x.ints(2, 0, 4)
    bloc = x.ints(2, 0, 4)
    x.build(both_on_platforms, few_holes, always=True)
    for r, c in aloc, bloc:
        assert r < len(board) and c < len(board[0]) and board[r][c] == 1, (
            "aloc and bloc must be cells of board that have a platform"
        )


def both_on_platforms(rng: Random, board: Board, aloc: list[int], bloc: list[int]) -> Game:
    aloc, bloc = ([r % len(board), c % len(board[0])] for r, c in (aloc, bloc))
    board[aloc[0]][aloc[1]] = board[bloc[0]][bloc[1]] = 1
    return board, aloc, bloc


def few_holes(rng: Random, board: Board, aloc: list[int], bloc: list[int]) -> Game:
    board = [rng.choices([0, 1], [1, 7], k=len(row)) for row in board]
    aloc, bloc = ([rng.randrange(len(board)), rng.randrange(len(board[0]))] for _ in "AB")
    return both_on_platforms(rng, board, aloc, bloc)


def moves_left(platforms: frozenset[Cell], mover: Cell, other: Cell) -> int:
    """The player whose turn it is wins just if this number is odd."""
    if mover not in platforms:
        return 0
    r, c = mover
    steps = platforms & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
    lengths = [1 + moves_left(platforms - {mover}, other, step) for step in steps]
    wins = [length for length in lengths if length % 2]
    return min(wins) if wins else max(lengths, default=0)


def solution(board: Board, aloc: list[int], bloc: list[int]) -> int:
    """Minimax: the winner hurries, and the loser holds out."""
    platforms = {(r, c) for r, row in enumerate(board) for c, cell in enumerate(row) if cell}
    return moves_left(frozenset(platforms), (aloc[0], aloc[1]), (bloc[0], bloc[1]))
