"""섬의 개수"""

from collections.abc import Callable
from itertools import product
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement does not bound the number of test cases.
    for _ in x.rows((1, 20), until="0 0"):
        width = x.size(1, 50)
        height = x.size(1, 50)
        land = x.grid(height, width, [0, 1])
    x.build(scattered_land, land_joined_at_corners, the_most_islands)


def scattered_land(rng: Random, text: str) -> list[object]:
    """A third of the map is land, which makes many islands of many shapes."""
    return redrawn(text, lambda row, column: rng.random() < 0.33)


def land_joined_at_corners(rng: Random, text: str) -> list[object]:
    """Land lies on one colour of a chessboard, so only diagonal steps join it."""
    return redrawn(text, lambda row, column: (row + column) % 2 == 0 and rng.random() < 0.7)


def the_most_islands(rng: Random, text: str) -> list[object]:
    """Single squares lie as close as they can without touching."""
    return redrawn(text, lambda row, column: row % 2 == column % 2 == 0)


def redrawn(text: str, is_land: Callable[[int, int], bool]) -> list[object]:
    drawn = text.splitlines()
    lines: list[object] = []
    while drawn[len(lines)] != "0 0":
        width, height = map(int, drawn[len(lines)].split())
        lines.append((width, height))
        lines += [[int(is_land(row, column)) for column in range(width)] for row in range(height)]
    return [*lines, "0 0"]


def solution(stdin: str) -> str:
    """Flood each island in eight directions."""
    numbers = map(int, stdin.split())
    answers = []
    while width := next(numbers):
        cells = product(range(next(numbers)), range(width))
        land = {cell for cell in cells if next(numbers)}
        islands = 0
        while land:
            islands += 1
            stack = [land.pop()]
            while stack:
                row, column = stack.pop()
                near = land & {*product(range(row - 1, row + 2), range(column - 1, column + 2))}
                land -= near
                stack += near
        answers.append(islands)
    return "\n".join(map(str, answers))
