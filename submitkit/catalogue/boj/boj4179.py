"""불!"""

from collections import deque
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    height = x.size(1, 1000)
    width = x.size(1, 1000)
    # The statement does not count the fires, so there may be none or many.
    maze = x.grid(height, width, ".#F", once="J")
    x.build(few_fires, no_fire, a_race_to_one_exit, a_winding_way_out, a_closed_hall)


def scattered(rng: Random, text: str, share: float) -> list[list[str]]:
    """Return a maze with that share of walls. It grows a little, so that it has an inside."""
    height, width = (min(1000, int(side) + 2) for side in text.split(maxsplit=2)[:2])
    return [rng.choices(".#", [1 - share, share], k=width) for _ in range(height)]


def walled_in(maze: list[list[str]]) -> list[list[str]]:
    for row in maze:
        row[0] = row[-1] = "#"
    maze[0][:] = maze[-1][:] = "#" * len(maze[0])
    return maze


def from_the_middle(maze: list[list[str]]) -> list[object]:
    maze[len(maze) // 2][len(maze[0]) // 2] = "J"
    return [(len(maze), len(maze[0])), *map("".join, maze)]


def few_fires(rng: Random, text: str) -> list[object]:
    """Up to three fires cut off some ways from the middle."""
    maze = scattered(rng, text, 0.25)
    for _ in range(rng.randint(1, 3)):
        rng.choice(maze)[rng.randrange(len(maze[0]))] = "F"
    return from_the_middle(maze)


def no_fire(rng: Random, text: str) -> list[object]:
    """Only walls are in the way."""
    return from_the_middle(scattered(rng, text, 0.3))


def a_race_to_one_exit(rng: Random, text: str) -> list[object]:
    """The fire gets to the only exit at the same time, or a minute earlier or later."""
    maze = walled_in(scattered(rng, text, 0))
    height, width = len(maze), len(maze[0])
    maze[0][1] = "."
    maze[height // 2 + 1][max(0, width // 2 - rng.randint(0, 2))] = "F"
    return from_the_middle(maze)


def a_winding_way_out(rng: Random, text: str) -> list[object]:
    """The way out covers half of the maze, and the fire follows one step behind."""
    maze = walled_in(scattered(rng, text, 0))
    height, width = len(maze), len(maze[0])
    if min(height, width) < 4:
        return from_the_middle(maze)
    for index in range(2, height, 2):
        maze[index] = ["#"] * width
        maze[index][-2 if index % 4 else 1] = "."
    if height % 2 == 0:
        maze[-1][maze[-2].index(".")] = "."
    maze[1][1:3] = "FJ"
    return [(height, width), *map("".join, maze)]


def a_closed_hall(rng: Random, text: str) -> list[object]:
    """There is no exit, and the fire is shut out, so a search sees every cell."""
    maze = walled_in(scattered(rng, text, 0))
    maze[0][0] = "F"
    return from_the_middle(maze)


def solution(stdin: str) -> str:
    """One breadth-first search, in which the fire moves first in each minute."""
    rows = stdin.split()[2:]
    width = len(rows[0]) + 1
    cells = list(" " * width + " ".join(rows) + " " * (width + 1))  # Spaces are the outside.
    queue = deque((at, 0) for at, cell in enumerate(cells) if cell == "F")
    queue.append((cells.index("J"), 0))
    while queue:
        at, minutes = queue.popleft()
        for near in at - width, at - 1, at + 1, at + width:
            if cells[near] == ".":
                cells[near] = cells[at]
                queue.append((near, minutes + 1))
            elif cells[near] == " " and cells[at] == "J":
                return str(minutes + 1)
    return "IMPOSSIBLE"
