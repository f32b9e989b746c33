"""내리막 길"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
ANSWER_MAX = 1_000_000_000
PEAK = 10_000


def describe(x: X) -> None:
    height = x.size(1, 500)
    width = x.size(1, 500)
    land = x.grid(height, width, range(1, PEAK + 1))
    x.build(
        a_rough_slope,
        ways_in_all_directions,
        the_most_ways,
        a_long_winding_way,
        a_slope_that_misses_the_goal,
        a_slope_that_misses_the_start,
    )


def size_of(text: str, most: int = 500) -> tuple[int, int]:
    height, width = map(int, text.split(maxsplit=2)[:2])
    return min(height, most), min(width, most)


def slope(height: int, width: int) -> list[list[int]]:
    return [[PEAK - i - j for j in range(width)] for i in range(height)]


def with_one_way_on(text: str, corner: list[list[int]]) -> list[object]:
    """Fill the map with peaks, but for one way from the end of its first corner to the goal."""
    height, width = size_of(text)
    land = [row + [PEAK] * (width - len(row)) for row in corner]
    land += [[PEAK] * width for _ in range(height - len(corner))]
    top, left = len(corner) - 1, len(corner[0]) - 1
    way = [(top, j) for j in range(left, width)] + [(i, -1) for i in range(top + 1, height)]
    for steps, (i, j) in enumerate(way):
        land[i][j] = corner[-1][-1] - steps
    return [(height, width), *land]


def a_rough_slope(rng: Random, text: str) -> list[object]:
    """Some neighbours on the slope are equally high, and so block the way."""
    height, width = size_of(text, 17)
    corner = [
        [PEAK - i - j - rng.choice([0, 0, 0, 1]) for j in range(width)] for i in range(height)
    ]
    return with_one_way_on(text, corner)


def ways_in_all_directions(rng: Random, text: str) -> list[object]:
    """Heights fall in the order of a random search, so ways also lead up and to the left."""
    height, width = size_of(text, 9)
    corner = [[0] * width for _ in range(height)]
    stack, level = [(0, 0)], PEAK
    while stack:
        i, j = stack.pop()
        if 0 <= i < height and 0 <= j < width and not corner[i][j]:
            corner[i][j] = level
            level -= 1
            stack += rng.sample([(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)], 4)
    corner[-1][-1] = level
    return with_one_way_on(text, corner)


def the_most_ways(rng: Random, text: str) -> list[object]:
    """The largest even slope whose ways stay within the bound."""
    return with_one_way_on(text, slope(*size_of(text, 17)))


def a_long_winding_way(rng: Random, text: str) -> list[object]:
    """The only way uses nearly all the heights, which takes a recursive search very deep."""
    height, width = size_of(text, 133)
    corner = [[PEAK] * width for _ in range(height - (height - 1) % 4)]
    level = PEAK
    for i, row in enumerate(corner):
        for j in [range(width), [width - 1], range(width)[::-1], [0]][i % 4]:
            row[j] = level
            level -= 1
    return with_one_way_on(text, corner)


def a_slope_that_misses_the_goal(rng: Random, text: str) -> list[object]:
    """Countless ways lead nowhere, so a memo must remember the count zero too."""
    land = slope(*size_of(text))
    land[-1][-1] = PEAK
    return [size_of(text), *land]


def a_slope_that_misses_the_start(rng: Random, text: str) -> list[object]:
    """A search that climbs from the goal finds countless ways that lead nowhere."""
    land = slope(*size_of(text))
    land[0][0] = 1
    return [size_of(text), *land]


def solution(stdin: str) -> str:
    """Pass the counts downhill, from the highest cell to the lowest."""
    _, width, *cells = map(int, stdin.split())
    # A spare column keeps the end of a row apart from the start of the next.
    land = {at + at // width: level for at, level in enumerate(cells)}
    ways = dict.fromkeys(land, 0)
    ways[0] = 1
    for at in sorted(land, key=land.__getitem__, reverse=True):
        if ways[at]:
            for near in at - 1, at + 1, at - width - 1, at + width + 1:
                if land.get(near, PEAK) < land[at]:
                    ways[near] += ways[at]
    return str(ways[max(land)])
