"""알파벳"""

from itertools import product
from random import Random
from string import ascii_uppercase

from submitkit.catalogue import X

MAX_SIZE = 6


def describe(x: X) -> None:
    height = x.size(1, 20)
    width = x.size(1, 20)
    board = x.grid(height, width, ascii_uppercase)
    x.build(few_letters, a_letter_for_each_diagonal, all_letters_in_the_corner)


def few_letters(rng: Random, text: str) -> list[object]:
    """Most ways soon meet a letter again."""
    height, width = map(int, text.split()[:2])
    letters = rng.sample(ascii_uppercase, rng.randint(2, min(26, height + width)))
    return [(height, width), *("".join(rng.choices(letters, k=width)) for _ in range(height))]


def a_letter_for_each_diagonal(rng: Random, text: str) -> list[object]:
    """Every way down and to the right is open, so there are millions, with the same letters."""
    height, width = map(int, text.split()[:2])
    letters = "".join(rng.sample(ascii_uppercase, 26)) * 2
    return [(height, width), *(letters[row : row + width] for row in range(height))]


def all_letters_in_the_corner(rng: Random, text: str) -> list[object]:
    """The cells nearest the start all differ, so long ways wind in all four directions."""
    board = [list(row) for row in text.split()[2:]]
    height, width = len(board), len(board[0])
    nearest = sorted(product(range(height), range(width)), key=max)
    for (row, column), letter in zip(nearest, rng.sample(ascii_uppercase, 26)):
        board[row][column] = letter
    return [(height, width), *map("".join, board)]


def solution(stdin: str) -> str:
    """Breadth-first search over a cell and the bit set of the letters used."""
    rows = stdin.split()[2:]
    width = len(rows[0]) + 1
    edge = rows[0][0]  # The first letter is used from the start, so it serves as a wall.
    cells = edge * width + edge.join(rows) + edge * (width + 1)
    bits = [1 << ascii_uppercase.index(letter) for letter in cells]
    states, length = {(width, bits[width])}, 0
    while states:
        length += 1
        states = {
            (near, used | bits[near])
            for at, used in states
            for near in (at - width, at - 1, at + 1, at + width)
            if not used & bits[near]
        }
    return str(length)
