"""헌내기는 친구가 필요해"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    height = x.size(1, 600)
    width = x.size(1, 600)
    campus = x.grid(height, width, "OXP", once="I")
    x.build(few_walls, a_slanting_wall)


def with_start(rng: Random, rows: list[list[str]]) -> list[object]:
    rng.choice(rows)[rng.randrange(len(rows[0]))] = "I"
    return [(len(rows), len(rows[0])), *map("".join, rows)]


def few_walls(rng: Random, text: str) -> list[object]:
    height, width = map(int, text.split()[:2])
    return with_start(rng, [rng.choices("OOOPPX", k=width) for _ in range(height)])


def a_slanting_wall(rng: Random, text: str) -> list[object]:
    """Only a diagonal step, or one across the edge, would reach the people on the other side."""
    height, width = map(int, text.split()[:2])
    wall = (height + width) // 2 - 1
    rows = [
        ["X" if i + j == wall else rng.choice("PO") for j in range(width)] for i in range(height)
    ]
    return with_start(rng, rows)


def solution(stdin: str) -> str:
    """Flood fill, in one flat list with walls around the campus."""
    _, width, *rows = stdin.split()
    down = int(width) + 1
    cells = list("X" * down + "X".join(rows) + "X" * (down + 1))
    queue, people = [cells.index("I")], 0
    for at in queue:
        for near in at - 1, at + 1, at - down, at + down:
            if cells[near] in "OP":
                people += cells[near] == "P"
                cells[near] = "X"
                queue.append(near)
    return str(people or "TT")
