"""구슬 탈출 2"""

from random import Random

from submitkit.catalogue import X

MOST_TILTS = 10


def describe(x: X) -> None:
    height = x.size(3, 10)
    width = x.size(3, 10)
    board = x.grid(height, width, ".#", once="RBO", border="#")
    x.build(few_walls, a_long_game, ten_tilts, eleven_tilts)


def as_lines(cells: list[str], width: int) -> list[object]:
    rows = ["".join(cells[start : start + width]) for start in range(0, len(cells), width)]
    return [(len(rows), width), *rows]


def open_board(rng: Random, text: str) -> tuple[list[str], list[int], int]:
    """Return the cells of a board with few walls, the places within its border, and its width."""
    height, width = map(int, text.split()[:2])
    inside = [r * width + c for r in range(1, height - 1) for c in range(1, width - 1)]
    pieces = ("RBO" + "#" * (len(inside) // 5)).ljust(len(inside), ".")
    cells = ["#"] * (height * width)
    for at, piece in zip(rng.sample(inside, len(inside)), pieces):
        cells[at] = piece
    return cells, inside, width


def few_walls(rng: Random, text: str) -> list[object]:
    """The marbles roll far, and often meet."""
    cells, _, width = open_board(rng, text)
    return as_lines(cells, width)


def a_long_game(rng: Random, text: str) -> list[object]:
    """Cells change places for as long as that does not shorten the game."""
    cells, inside, width = open_board(rng, text)
    longest = -1
    for _ in range(len(inside)):
        a, b = rng.sample(inside, 2)
        changed = cells[:]
        changed[a], changed[b] = cells[b], cells[a]
        if (tilts := fewest_tilts(changed, width)) >= longest:
            cells, longest = changed, tilts
    return as_lines(cells, width)


def staircase(rng: Random, tilts: int) -> list[object]:
    """Write a board on which each tilt takes the red marble one cell, and the blue is shut in."""
    width = rng.randint(9, 10)
    cells = ["#"] * width**2
    for step, piece in enumerate("R" + "." * (tilts - 1) + "O"):
        cells[(1 + step // 2) * width + 1 + (step + 1) // 2] = piece
    cells[(width - 2) * width + 1] = "B"
    return as_lines(cells[:: rng.choice((1, -1))], width)


def ten_tilts(rng: Random, text: str) -> list[object]:
    """The game takes just as many tilts as are allowed."""
    return staircase(rng, 10)


def eleven_tilts(rng: Random, text: str) -> list[object]:
    """The game takes one tilt too many."""
    return staircase(rng, 11)


def rolled(cells: list[str], at: int, step: int, other: int) -> int:
    while cells[at] != "O" and cells[at + step] != "#" and at + step != other:
        at += step
    return at


def fewest_tilts(cells: list[str], width: int) -> int:
    hole = cells.index("O")
    states = {(cells.index("R"), cells.index("B"))}
    seen = set(states)
    for tilts in range(1, MOST_TILTS + 1):
        following = set()
        for red, blue in states:
            for step in 1, -1, width, -width:
                # Red rolls before and after blue, in case blue was in its way.
                halfway = rolled(cells, red, step, blue)
                new_blue = rolled(cells, blue, step, -1 if halfway == hole else halfway)
                if new_blue != hole:
                    following.add((rolled(cells, halfway, step, new_blue), new_blue))
        if any(red == hole for red, _ in following):
            return tilts
        states = following - seen
        seen |= states
    return -1


def solution(stdin: str) -> str:
    """Breadth-first search over the places of both marbles."""
    _, width, *rows = stdin.split()
    return str(fewest_tilts(list("".join(rows)), int(width)))
