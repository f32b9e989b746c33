"""로봇 청소기"""

from random import Random

from submitkit.catalogue import X

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def describe(x: X) -> None:
    n = x.size(3, 50)
    m = x.size(3, 50)
    x.line()
    row = x.int(1, n - 2)
    column = x.int(1, m - 2)
    facing = x.int(0, 3)
    room = x.grid(n, m, [0, 1], border=1, given={(row, column): 0})
    x.build(an_empty_room, a_few_pillars, a_cluttered_room)


def furnished(rng: Random, text: str, share: float) -> list[object]:
    n, m = map(int, text.split()[:2])
    inside = [[int(rng.random() < share) for _ in range(m - 2)] for _ in range(n - 2)]
    room = [[1] * m, *([1, *cells, 1] for cells in inside), [1] * m]
    row, column = rng.randint(1, n - 2), rng.randint(1, m - 2)
    room[row][column] = 0
    return [(n, m), (row, column, rng.randrange(4)), *room]


def an_empty_room(rng: Random, text: str) -> list[object]:
    return furnished(rng, text, 0)


def a_few_pillars(rng: Random, text: str) -> list[object]:
    return furnished(rng, text, 0.03)


def a_cluttered_room(rng: Random, text: str) -> list[object]:
    return furnished(rng, text, 0.15)


def solution(stdin: str) -> str:
    """Follow the robot."""
    _, m, r, c, facing, *cells = map(int, stdin.split())
    floor = {divmod(place, m) for place, cell in enumerate(cells) if cell == 0}
    dirty = set(floor)
    while (r, c) in floor:
        dirty.discard((r, c))
        for _ in STEPS:
            facing = (facing - 1) % 4
            down, right = STEPS[facing]
            if (r + down, c + right) in dirty:
                r, c = r + down, c + right
                break
        else:
            # After four turns the robot faces as before, and backs away.
            r, c = r - down, c - right
    return str(len(floor) - len(dirty))
