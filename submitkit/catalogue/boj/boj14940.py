"""쉬운 최단거리"""

from random import Random

from submitkit.catalogue import X

WALL, LAND, GOAL = 0, 1, 2


def describe(x: X) -> None:
    height = x.size(2, 1000)
    width = x.size(2, 1000)
    cells = x.grid(height, width, [WALL, LAND], once=[GOAL])
    x.build(mostly_land)


def mostly_land(rng: Random, text: str) -> list[object]:
    """The ways go round scattered walls, which also shut in some land and some other walls."""
    height, width = map(int, text.split(maxsplit=2)[:2])
    rows = [rng.choices([LAND, LAND, LAND, WALL], k=width) for _ in range(height)]
    rng.choice(rows)[rng.randrange(width)] = GOAL
    return [(height, width), *rows]


def solution(stdin: str) -> str:
    """Breadth-first search from the goal, in one flat list with walls around the map."""
    height, width, *cells = map(int, stdin.split())
    down = width + 1
    flat = [WALL] * down
    for i in range(height):
        flat += [*cells[i * width : (i + 1) * width], WALL]
    flat += [WALL] * down
    distance = [-1 if cell == LAND else 0 for cell in flat]
    queue = [flat.index(GOAL)]
    for at in queue:
        for near in at - 1, at + 1, at - down, at + down:
            if distance[near] < 0:
                distance[near] = distance[at] + 1
                queue.append(near)
    rows = (distance[i * down : i * down + width] for i in range(1, height + 1))
    return "\n".join(" ".join(map(str, row)) for row in rows)
