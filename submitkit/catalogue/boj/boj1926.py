"""그림"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    height = x.size(1, 500)
    width = x.size(1, 500)
    paper = x.grid(height, width, [0, 1])
    x.build(a_chessboard, mostly_painted)


def a_chessboard(rng: Random, text: str) -> list[object]:
    """There are as many pictures as there can be, and they touch at their corners."""
    height, width = map(int, text.split(maxsplit=2)[:2])
    return [(height, width), *([(i + j + 1) % 2 for j in range(width)] for i in range(height))]


def mostly_painted(rng: Random, text: str) -> list[object]:
    """One ragged picture covers most of the paper."""
    height, width = map(int, text.split(maxsplit=2)[:2])
    return [(height, width), *(rng.choices([1, 1, 0], k=width) for _ in range(height))]


def solution(stdin: str) -> str:
    """Flood fill."""
    _, width, *cells = map(int, stdin.split())
    # A spare column keeps the end of a row apart from the start of the next.
    painted = {at + at // width for at, cell in enumerate(cells) if cell}
    areas = []
    while painted:
        picture = [painted.pop()]
        for at in picture:
            for near in at - 1, at + 1, at - width - 1, at + width + 1:
                if near in painted:
                    painted.remove(near)
                    picture.append(near)
        areas.append(len(picture))
    return f"{len(areas)}\n{max(areas, default=0)}"
