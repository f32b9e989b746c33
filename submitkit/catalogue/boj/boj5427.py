"""불"""

from collections.abc import Callable, Iterator
from random import Random

from submitkit.catalogue import X

Building = list[list[str]]


def describe(x: X) -> None:
    cases = x.size(1, 100)
    for _ in x.rows(cases):
        width = x.size(1, 1000)
        height = x.size(1, 1000)
        building = x.grid(height, width, ".#*", once="@")
    x.build(a_few_fires, a_race_to_one_door, a_sealed_hall, a_long_way_out, a_fire_behind_a_wall)


def buildings_in(text: str) -> Iterator[list[str]]:
    words = iter(text.split()[1:])
    for _width in words:
        yield [next(words) for _ in range(int(next(words)))]


def each_case(text: str, make: Callable[[int, int], Building]) -> list[object]:
    """Make each building anew from its height and width, which are at least 3."""
    lines: list[object] = [text.split(maxsplit=1)[0]]
    for rows in buildings_in(text):
        height, width = max(3, len(rows)), max(3, len(rows[0]))
        lines += [(width, height), *map("".join, make(height, width))]
    return lines


def hall(height: int, width: int) -> Building:
    inner = [list("#" + "." * (width - 2) + "#") for _ in range(height - 2)]
    return [["#"] * width, *inner, ["#"] * width]


def a_few_fires(rng: Random, text: str) -> list[object]:
    def make(height: int, width: int) -> Building:
        cells = [rng.choices("...#", k=width) for _ in range(height)]
        for _ in range(rng.randint(0, 3)):
            cells[rng.randrange(height)][rng.randrange(width)] = "*"
        cells[height // 2][width // 2] = "@"
        return cells

    return each_case(text, make)


def a_race_to_one_door(rng: Random, text: str) -> list[object]:
    """The fire is about as far from the door as the runner is."""

    def make(height: int, width: int) -> Building:
        cells = hall(height, width)
        cells[0][width // 2] = "."
        cells[max(1, height - 2 - rng.randint(0, 1))][1] = "*"
        cells[max(1, height - 2 - rng.randint(0, 2))][-2] = "@"
        # The door may be on any of the four sides, as far as the shape allows.
        if height == width and rng.random() < 0.5:
            cells = [list(column) for column in zip(*cells)]
        return cells[:: rng.choice([1, -1])]

    return each_case(text, make)


def a_sealed_hall(rng: Random, text: str) -> list[object]:
    """There is no door and no fire, so the search visits every cell."""

    def make(height: int, width: int) -> Building:
        cells = hall(height, width)
        cells[height // 2][width // 2] = "@"
        return cells

    return each_case(text, make)


def a_long_way_out(rng: Random, text: str) -> list[object]:
    """A corridor winds through the whole building, with the fire right behind the runner."""

    def make(height: int, width: int) -> Building:
        cells = hall(height, width)
        end = width - 2
        for row in range(2, height, 2):
            cells[row] = ["#"] * width
            cells[row][end] = "."
            end = width - 1 - end
        if height % 2 == 0:
            cells[-1][width - 1 - end] = "."
        cells[1][:2] = "*@"
        return cells

    return each_case(text, make)


def a_fire_behind_a_wall(rng: Random, text: str) -> list[object]:
    """Many cells burn, but the fire never reaches the way out."""

    def make(height: int, width: int) -> Building:
        cells = hall(height, width)
        for row in cells[1:-1]:
            row[: width // 2] = [*rng.choices(".*", k=width // 2 - 1), "#"]
        cells[1][width // 2] = "@"
        cells[-2][-1] = "."
        return cells

    return each_case(text, make)


def escape(rows: list[str]) -> str:
    width = len(rows[0]) + 1
    # Spaces stand for the outside.
    cells = list(" " * width + " ".join(rows) + " " * (width + 1))
    fire = [at for at, cell in enumerate(cells) if cell == "*"]
    runner, seconds = [cells.index("@")], 0

    def spread(front: list[int], mark: str, over: str) -> list[int]:
        reached = []
        for at in front:
            for near in at - 1, at + 1, at - width, at + width:
                if cells[near] in over:
                    cells[near] = mark
                    reached.append(near)
        return reached

    outside = {at for at, cell in enumerate(cells) if cell == " "}
    while runner:
        fire = spread(fire, "*", ".")
        runner = spread(runner, "@", ". ")
        seconds += 1
        if not outside.isdisjoint(runner):
            return str(seconds)
    return "IMPOSSIBLE"


def solution(stdin: str) -> str:
    """Breadth-first search, in which the fire moves first and a cell is taken only once."""
    return "\n".join(map(escape, buildings_in(stdin)))
