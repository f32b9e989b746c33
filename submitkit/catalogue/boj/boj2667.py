"""단지번호붙이기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    side = x.size(5, 25)
    houses = x.grid(side, side, "01")
    x.build(a_chessboard, crowded_houses)


def a_chessboard(rng: Random, text: str) -> list[object]:
    """Houses touch only at their corners, which makes the most groups."""
    side = int(text.split()[0])
    return [side, *(("10" * side)[row % 2 :][:side] for row in range(side))]


def crowded_houses(rng: Random, text: str) -> list[object]:
    """Groups wind about, and their sizes differ in length."""
    side = int(text.split()[0])
    return [side, *("".join(rng.choices("00111", k=side)) for _ in range(side))]


def solution(stdin: str) -> str:
    """Flood fill."""
    _, *rows = stdin.split()
    houses = {(i, j) for i, row in enumerate(rows) for j, cell in enumerate(row) if cell == "1"}
    sizes = []
    while houses:
        group = [houses.pop()]
        for i, j in group:
            near = houses & {(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)}
            houses -= near
            group += near
        sizes.append(len(group))
    return "\n".join(map(str, [len(sizes), *sorted(sizes)]))
