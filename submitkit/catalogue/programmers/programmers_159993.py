"""미로 탈출"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 6


def describe(x: X) -> None:
    x.grid((5, 100), (5, 100), "OX", once="SLE")
    x.build(fewer_walls)


def fewer_walls(rng: Random, maps: list[str]) -> list[str]:
    return ["".join(rng.choice("OOX") if cell in "OX" else cell for cell in row) for row in maps]


def solution(maps: list[str]) -> int:
    """One breadth-first search from the lever measures both legs of the way."""
    cells = {(r, c): cell for r, row in enumerate(maps) for c, cell in enumerate(row)}
    places = {cell: place for place, cell in cells.items()}
    seconds = {places["L"]: 0}
    queue = [places["L"]]
    for r, c in queue:
        for place in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if cells.get(place, "X") != "X" and place not in seconds:
                seconds[place] = seconds[r, c] + 1
                queue.append(place)
    if places["S"] in seconds and places["E"] in seconds:
        return seconds[places["S"]] + seconds[places["E"]]
    return -1
