"""뱀"""

from collections import deque
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
Cell = tuple[int, int]
STEPS = (0, 1), (1, 0), (0, -1), (-1, 0)  # clockwise, from the first heading
TURNS = {"D": 1, "L": -1}


def describe(x: X) -> None:
    n = x.size(2, 100)
    x.line()
    apples = x.size(0, min(100, n * n - 1))
    for _ in x.rows(apples):
        row = x.int(1, n)
        column = x.int(2 if row == 1 else 1, n)
        x.unique(row, column)
    turns = x.size(1, 100)
    for _ in x.rows(turns):
        second = x.int(1, 10_000, distinct=True, order="rising")
        side = x.pick("L", "D")
    x.build(a_wandering_snake, a_snake_that_chases_its_tail, laps_along_the_walls)


def counts_in(text: str) -> tuple[int, int, int]:
    """Return the board's side, and the numbers of apples and of turns."""
    lines = text.splitlines()
    return int(lines[0]), int(lines[1]), int(lines[2 + int(lines[1])])


def game(rng: Random, n: int, apples: int, legs: list[tuple[int, str]]) -> list[object]:
    """Each leg is some steps and then a turn. The apples lie on the way."""
    row, column, heading = 1, 1, 0
    way, turns = [], []
    for steps, side in legs:
        for _ in range(steps):
            row, column = row + STEPS[heading][0], column + STEPS[heading][1]
            way.append((row, column))
        turns.append((len(way), side))
        heading = (heading + TURNS[side]) % 4
    cells = sorted(set(way) - {(1, 1)})
    chosen = rng.sample(cells, min(apples, len(cells)))
    return [n, len(chosen), *chosen, len(turns), *turns]


def a_wandering_snake(rng: Random, text: str) -> list[object]:
    """The snake turns both ways and before each wall, so only its own body stops it early."""
    n, apples, turns = counts_in(text)
    row, column, heading, legs = 1, 1, 0, []

    def room(towards: int) -> int:
        return (n - column, n - row, column - 1, row - 1)[towards % 4]

    for _ in range(turns):
        steps = rng.randint(1, room(heading))
        row, column = row + steps * STEPS[heading][0], column + steps * STEPS[heading][1]
        side = rng.choice([side for side in TURNS if room(heading + TURNS[side])])
        heading = (heading + TURNS[side]) % 4
        legs.append((steps, side))
    return game(rng, n, apples, legs)


def a_snake_that_chases_its_tail(rng: Random, text: str) -> list[object]:
    """The snake grows as long as its lap, so that it meets its tail, or stays one cell shorter."""
    n, apples, turns = counts_in(text)
    sides = [rng.randint(1, min(n - 1, apples // 4 + 1, 25)) for _ in range(2)]
    legs = [(sides[turn % 2], "D") for turn in range(max(4, turns))]
    return game(rng, n, 2 * sum(sides) - rng.randint(1, 2), legs)


def laps_along_the_walls(rng: Random, text: str) -> list[object]:
    """The game lasts as long as can be, and passes where apples have been."""
    n, apples, turns = counts_in(text)
    return game(rng, n, apples, [(n - 1, "D")] * turns)


def solution(stdin: str) -> str:
    """Simulate each second, with the body in a queue."""
    words = iter(stdin.split())
    n = int(next(words))
    apples = {(int(next(words)), int(next(words))) for _ in range(int(next(words)))}
    turns = {int(next(words)): TURNS[next(words)] for _ in range(int(next(words)))}
    body: deque[Cell] = deque([(1, 1)])
    heading = seconds = 0
    while True:
        seconds += 1
        head = body[-1][0] + STEPS[heading][0], body[-1][1] + STEPS[heading][1]
        if min(head) < 1 or max(head) > n or head in body:
            return str(seconds)
        body.append(head)
        if head in apples:
            apples.remove(head)
        else:
            body.popleft()
        heading = (heading + turns.get(seconds, 0)) % 4
