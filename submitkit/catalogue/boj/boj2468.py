"""안전 영역"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    side = x.size(2, 100)
    heights = x.grid(side, side, range(1, 101))
    x.build(flat_land, the_two_lowest_heights, the_two_highest_heights, a_chessboard)


def land_of(rng: Random, text: str, heights: list[int]) -> list[object]:
    side = int(text.split(maxsplit=1)[0])
    return [side, *(rng.choices(heights, k=side) for _ in range(side))]


def flat_land(rng: Random, text: str) -> list[object]:
    return land_of(rng, text, [rng.randint(1, 100)])


def the_two_lowest_heights(rng: Random, text: str) -> list[object]:
    return land_of(rng, text, [1, 2])


def the_two_highest_heights(rng: Random, text: str) -> list[object]:
    return land_of(rng, text, [99, 100])


def a_chessboard(rng: Random, text: str) -> list[object]:
    """Just one level of water leaves the most areas."""
    side, level = int(text.split(maxsplit=1)[0]), rng.randint(1, 99)
    return [side, *([level + (i + j + 1) % 2 for j in range(side)] for i in range(side))]


def count_areas(dry: set[int], width: int) -> int:
    areas = 0
    while dry:
        areas += 1
        area = [dry.pop()]
        for cell in area:
            for near in cell - 1, cell + 1, cell - width, cell + width:
                if near in dry:
                    dry.remove(near)
                    area.append(near)
    return areas


def solution(stdin: str) -> str:
    """Flood fill at each level of water."""
    side, *heights = map(int, stdin.split())
    # A spare column keeps the end of a row away from the start of the next.
    land = [(i + i // side, height) for i, height in enumerate(heights)]
    dry_parts = ({cell for cell, height in land if height >= lowest} for lowest in set(heights))
    return str(max(count_areas(dry, side + 1) for dry in dry_parts))
