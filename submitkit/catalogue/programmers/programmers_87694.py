"""아이템 줍기"""

from itertools import combinations
from random import Random

from submitkit.catalogue import X

SIDE = 50

Point = tuple[int, int]
Rectangles = list[list[int]]
Level = tuple[Rectangles, int, int, int, int]


def describe(x: X) -> None:
    rectangle = []
    for _ in x.rows((1, 4)):
        left, bottom = x.int(1, SIDE - 1), x.int(1, SIDE - 1)
        rectangle.append([left, bottom, x.int(left + 1, SIDE), x.int(bottom + 1, SIDE)])
    character = x.int(1, SIDE), x.int(1, SIDE)
    item = x.int(1, SIDE), x.int(1, SIDE)
    x.build(wide_terrain, cramped_terrain, terrain_with_a_hole, always=True)
    assert is_terrain(rectangle), (
        "the rectangles must form one piece, with no shared x or y, none inside another"
    )
    assert character != item and {character, item} <= outline(rectangle), (
        "the character and the item must be at different points of the outline"
    )


def wide_terrain(rng: Random, rectangle: Rectangles, *places: int) -> Level:
    return any_level(rng, len(rectangle), SIDE)


def cramped_terrain(rng: Random, rectangle: Rectangles, *places: int) -> Level:
    """Sides that do not meet are often only one step apart."""
    return any_level(rng, len(rectangle), 2 * len(rectangle) + rng.randint(0, 3))


def terrain_with_a_hole(rng: Random, rectangle: Rectangles, *places: int) -> Level:
    side = rng.randint(8, SIDE)
    xs, ys = (sorted(rng.sample(range(1, side + 1), 8)) for _ in range(2))
    # The two middle coordinates of each axis bound the hole.
    lefts, rights, bottoms, tops = (rng.sample(v, 3) for v in (xs[:3], xs[5:], ys[:3], ys[5:]))
    ring = [
        [lefts[0], bottoms[0], xs[3], tops[0]],
        [xs[4], bottoms[1], rights[0], tops[1]],
        [lefts[1], bottoms[2], rights[1], ys[3]],
        [lefts[2], ys[4], rights[2], tops[2]],
    ]
    return with_places(rng, ring)


def any_level(rng: Random, count: int, side: int) -> Level:
    """It has fewer rectangles than `count` if too few of those drawn fit."""
    terrain: Rectangles = []
    for _ in range(10 * count):
        free_xs = [v for v in range(1, side + 1) if all(v not in old[::2] for old in terrain)]
        free_ys = [v for v in range(1, side + 1) if all(v not in old[1::2] for old in terrain)]
        left, right = sorted(rng.sample(free_xs, 2))
        bottom, top = sorted(rng.sample(free_ys, 2))
        if is_terrain([*terrain, [left, bottom, right, top]]):
            terrain.append([left, bottom, right, top])
        if len(terrain) == count:
            break
    return with_places(rng, terrain)


def with_places(rng: Random, terrain: Rectangles) -> Level:
    character, item = rng.sample(sorted(outline(terrain)), 2)
    return rng.sample(terrain, len(terrain)), *character, *item


def is_terrain(terrain: Rectangles) -> bool:
    """No two rectangles share a coordinate, none holds another, and they form one piece."""
    for a, b in combinations(sorted(terrain), 2):
        if {*a[::2]} & {*b[::2]} or {*a[1::2]} & {*b[1::2]}:
            return False
        if a[1] < b[1] and b[2] < a[2] and b[3] < a[3]:
            return False
    joined = terrain[:1]
    for a in joined:
        for b in terrain:
            if b not in joined and a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]:
                joined.append(b)
    return len(joined) == len(terrain)


def outline(terrain: Rectangles) -> set[Point]:
    """These are the points where land meets the outside."""
    land = {
        (x, y)
        for left, bottom, right, top in terrain
        for x in range(left, right + 1)
        for y in range(bottom, top + 1)
    }
    outside = outside_cells(terrain)
    return land & {(x + dx, y + dy) for x, y in outside for dx in (0, 1) for dy in (0, 1)}


def outside_cells(terrain: Rectangles) -> set[Point]:
    """A cell is named by its lower left corner. Those in a hole are not outside."""
    side = max(map(max, terrain))
    empty = {(x, y) for x in range(side + 1) for y in range(side + 1)}
    for left, bottom, right, top in terrain:
        empty -= {(x, y) for x in range(left, right) for y in range(bottom, top)}
    reached = [(0, 0)]
    for x, y in reached:
        for cell in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if cell in empty:
                empty.remove(cell)
                reached.append(cell)
    return set(reached)


def solution(
    rectangle: Rectangles, characterX: int, characterY: int, itemX: int, itemY: int
) -> int:
    """Walk once around the terrain, with the outside on the right, and take the shorter way."""
    outside = outside_cells(rectangle)
    walk = [(characterX, characterY)]
    while len(walk) == 1 or walk[-1] != walk[0]:
        x, y = walk[-1]
        # Anticlockwise from the east, each step has one of these cells on its left.
        steps = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]
        cells = [(x, y), (x - 1, y), (x - 1, y - 1), (x, y - 1)]
        [way] = [i for i in range(4) if cells[i] not in outside and cells[i - 1] in outside]
        walk.append(steps[way])
    distance = walk.index((itemX, itemY))
    return min(distance, len(walk) - 1 - distance)
