"""거리두기 확인하기"""

from itertools import combinations
from random import Random

from submitkit.catalogue import X

SIDE = 5

Room = list[str]


def describe(x: X) -> None:
    for _ in x.rows(5):
        x.grid(SIDE, SIDE, "POX")
    x.build(a_few_people_in_each_room)


def a_few_people_in_each_room(rng: Random, places: list[Room]) -> list[Room]:
    """One pair often decides the answer, as it never does in a crowded room."""
    rooms = []
    for _ in places:
        cells = rng.choices("OX", k=SIDE * SIDE)
        for seat in rng.sample(range(len(cells)), rng.randint(2, 4)):
            cells[seat] = "P"
        rooms.append(["".join(cells[at : at + SIDE]) for at in range(0, len(cells), SIDE)])
    return rooms


def solution(places: list[Room]) -> list[int]:
    return [int(is_safe(room)) for room in places]


def is_safe(room: Room) -> bool:
    """Two people at a distance of 2 need a partition on every cell between them."""
    people = [(r, c) for r in range(SIDE) for c in range(SIDE) if room[r][c] == "P"]
    for (r1, c1), (r2, c2) in combinations(people, 2):
        distance = abs(r1 - r2) + abs(c1 - c2)
        if r1 == r2 or c1 == c2:
            between = [room[(r1 + r2) // 2][(c1 + c2) // 2]]
        else:
            between = [room[r1][c2], room[r2][c1]]
        if distance == 1 or (distance == 2 and set(between) != {"X"}):
            return False
    return True
