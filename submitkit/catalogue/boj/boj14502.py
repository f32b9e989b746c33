"""연구소"""

from itertools import combinations
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 4
EMPTY, WALL, VIRUS = 0, 1, 2


def describe(x: X) -> None:
    height = x.size(3, 8)
    width = x.size(3, 8)
    lab = x.grid(height, width, [EMPTY, WALL, VIRUS])
    x.build(some_walls, many_walls, no_walls, the_most_viruses, three_empty_cells, always=True)
    assert 2 <= sum(row.count(VIRUS) for row in lab) <= 10, "there must be 2 to 10 viruses"
    assert sum(row.count(EMPTY) for row in lab) >= 3, "there must be at least 3 empty cells"


def scattered(rng: Random, text: str, viruses: int, wall_share: float) -> list[object]:
    height, width = map(int, text.split()[:2])
    room = height * width - 3
    viruses = min(viruses, room)
    cells = [VIRUS] * viruses + [WALL] * int((room - viruses) * wall_share)
    cells += [EMPTY] * (height * width - len(cells))
    rng.shuffle(cells)
    return [(height, width), *(cells[i * width : (i + 1) * width] for i in range(height))]


def some_walls(rng: Random, text: str) -> list[object]:
    return scattered(rng, text, rng.randint(2, 5), 0.2)


def many_walls(rng: Random, text: str) -> list[object]:
    return scattered(rng, text, rng.randint(2, 5), 0.4)


def no_walls(rng: Random, text: str) -> list[object]:
    """There are as many ways to place the new walls as there can be."""
    return scattered(rng, text, 2, 0)


def the_most_viruses(rng: Random, text: str) -> list[object]:
    return scattered(rng, text, 10, 0.1)


def three_empty_cells(rng: Random, text: str) -> list[object]:
    """The new walls fill all the room that there is."""
    return scattered(rng, text, rng.randint(2, 10), 1)


def solution(stdin: str) -> str:
    """Try every three walls, and spread the virus over a bit mask of the cells."""
    _, width, *cells = map(int, stdin.split())
    # A spare bit after each row keeps the virus from wrapping around.
    bits = [1 << (at + at // width) for at in range(len(cells))]
    empty = [bit for bit, cell in zip(bits, cells) if cell == EMPTY]
    viruses = sum(bit for bit, cell in zip(bits, cells) if cell == VIRUS)
    all_empty, down, best = sum(empty), width + 1, 0
    for walls in combinations(empty, 3):
        safe, front = all_empty - sum(walls), viruses
        while front:
            front = (front << 1 | front >> 1 | front << down | front >> down) & safe
            safe -= front
        best = max(best, bin(safe).count("1"))
    return str(best)
