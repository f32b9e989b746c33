"""[1차] 프렌즈4블록"""

from random import Random
from string import ascii_uppercase

from submitkit.catalogue import X

Game = tuple[int, int, list[str]]


def describe(x: X) -> None:
    m = x.size(2, 30)
    n = x.size(2, 30)
    x.grid(m, n, ascii_uppercase)
    x.build(two_kinds_of_block, a_chain_reaction)


def two_kinds_of_block(rng: Random, m: int, n: int, board: list[str]) -> Game:
    kinds = rng.sample(ascii_uppercase, 2)
    return m, n, ["".join(rng.choices(kinds, k=n)) for _ in board]


def a_chain_reaction(rng: Random, m: int, n: int, board: list[str]) -> Game:
    """Squares are pushed in one after another, and each may split the earlier ones."""
    columns = ["".join(column) for column in zip(*board)]
    for _ in range(rng.randint(1, m * n // 4)):
        bottom, left = rng.randint(2, m), rng.randrange(n - 1)
        pair = rng.choice(ascii_uppercase) * 2
        for c in (left, left + 1):
            columns[c] = columns[c][2:bottom] + pair + columns[c][bottom:]
    return m, n, ["".join(row) for row in zip(*columns)]


def solution(m: int, n: int, board: list[str]) -> int:
    """Each column is a list from the bottom up, so blocks fall when others are taken out."""
    columns = [list(column) for column in zip(*reversed(board))]
    while matched := in_squares(columns):
        columns = [
            [block for height, block in enumerate(column) if (c, height) not in matched]
            for c, column in enumerate(columns)
        ]
    return m * n - sum(map(len, columns))


def in_squares(columns: list[list[str]]) -> set[tuple[int, int]]:
    matched = set()
    for c, (left, right) in enumerate(zip(columns, columns[1:])):
        for h in range(min(len(left), len(right)) - 1):
            if left[h] == left[h + 1] == right[h] == right[h + 1]:
                matched |= {(c, h), (c, h + 1), (c + 1, h), (c + 1, h + 1)}
    return matched
