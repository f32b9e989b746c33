"""스타트링크"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 30


def describe(x: X) -> None:
    floors = x.size(1, 1_000_000)
    start = x.int(1, floors)
    goal = x.int(1, floors)
    up = x.int(0, 1_000_000)
    down = x.int(0, 1_000_000)
    x.build(short_steps, barely_room_to_move, the_longest_climb, the_longest_descent, wrong_parity)


def short_steps(rng: Random, text: str) -> list[object]:
    floors = int(text.split()[0])
    start, goal = rng.randint(1, floors), rng.randint(1, floors)
    return [(floors, start, goal, rng.randint(0, 7), rng.randint(0, 7))]


def barely_room_to_move(rng: Random, text: str) -> list[object]:
    """The two steps add up to about the height, so the way touches the top and bottom floors."""
    floors = int(text.split()[0])
    start, goal, up = (rng.randint(1, floors) for _ in range(3))
    return [(floors, start, goal, up, floors - up + rng.randint(0, 1))]


def the_longest_climb(rng: Random, text: str) -> list[object]:
    floors = int(text.split()[0])
    return [(floors, 1, floors, 1, rng.randint(0, 1))]


def the_longest_descent(rng: Random, text: str) -> list[object]:
    floors = int(text.split()[0])
    return [(floors, floors, 1, rng.randint(0, 1), 1)]


def wrong_parity(rng: Random, text: str) -> list[object]:
    """Half of the floors can be reached, and the goal is among the others."""
    floors = int(text.split()[0])
    return [(floors, floors, max(1, floors - 1), 2 * rng.randint(1, 3), 2)]


def solution(stdin: str) -> str:
    """Breadth-first search."""
    floors, start, goal, up, down = map(int, stdin.split())
    presses = {start: 0}
    queue = [start]
    for floor in queue:
        for near in floor + up, floor - down:
            if 1 <= near <= floors and near not in presses:
                presses[near] = presses[floor] + 1
                queue.append(near)
    return str(presses.get(goal, "use the stairs"))
