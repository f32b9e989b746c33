"""크레인 인형뽑기 게임"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 20

Board = list[list[int]]


def describe(x: X) -> None:
    n = x.size(5, 30, length_of=1)
    board = x.grid(n, n, range(101))
    x.ints((1, 1000), 1, n)
    x.build(piles_of_any_height, few_kinds_of_doll, always=True)
    for row, below in zip(board, board[1:]):
        assert all(support for doll, support in zip(row, below) if doll), (
            "a doll must not have an empty cell below it"
        )


def piles_of_any_height(rng: Random, board: Board, moves: list[int]) -> tuple[Board, list[int]]:
    tops = [rng.randint(0, len(board)) for _ in board]
    piles = [
        [max(1, doll) if depth >= top else 0 for doll, top in zip(row, tops)]
        for depth, row in enumerate(board)
    ]
    return piles, moves


def few_kinds_of_doll(rng: Random, board: Board, moves: list[int]) -> tuple[Board, list[int]]:
    kinds = rng.sample(range(1, 101), rng.randint(2, 3))
    return piles_of_any_height(rng, [rng.choices(kinds, k=len(row)) for row in board], moves)


def solution(board: Board, moves: list[int]) -> int:
    """Each column is a stack, and so is the basket."""
    piles = [[doll for doll in reversed(column) if doll] for column in zip(*board)]
    basket: list[int] = []
    popped = 0
    for move in moves:
        if not piles[move - 1]:
            continue
        doll = piles[move - 1].pop()
        if basket and basket[-1] == doll:
            basket.pop()
            popped += 2
        else:
            basket.append(doll)
    return popped
