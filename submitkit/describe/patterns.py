"""The grids and the graphs that slow solutions down, and that random drawing would never make."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain, permutations, repeat
from typing import Any

from submitkit.describe.settings import CHAIN, CYCLE

Row = list[Any]
Pattern = Callable[[int, int, int], Row]  # It takes a row's index, the height and the width.
FEW_OPTIONS = 6  # If a call has no more options than this, each gets a worst case of its own.
MOST_PAIRED = 4  # how many kinds of cell are paired up in grid patterns
GRIDS = CORRIDOR, FIELD = "as a corridor", "as an open field"  # Their settings start so.

PATH, STAR, ONE_WAY_PATH = "as a path", "as a star", "as a one-way path"
SHUFFLED_PATH = "as a shuffled path"  # It still leads from the first vertex to the last.
BROOM, BALANCED = "as a path that ends in a star", "as a binary tree"
CLIQUE, BUNDLE = "as one dense corner", "as many edges between one pair"
PATHS = PATH, ONE_WAY_PATH, CHAIN, BROOM
ONE_WAY = CHAIN, CYCLE, ONE_WAY_PATH, BUNDLE  # All edges point the same way.


def grid_patterns(cells: Sequence[Any]) -> dict[str, Pattern]:
    """Return the corridors and open fields for these cells, by their settings.

    Nothing says which kind of cell is the floor, so every ordered pair of kinds is tried.
    """
    is_few = not cells[FEW_OPTIONS:]
    kinds = list(cells[:MOST_PAIRED]) if is_few else [cells[0], cells[-1]]
    found: dict[str, Pattern] = {}
    for floor, other in permutations(kinds, 2):
        # What spreads along a corridor, as a fire does, may be of a third kind.
        start = next((kind for kind in kinds if kind not in (floor, other)), floor)
        found[f"{CORRIDOR} of {floor} that winds through {other}"] = partial(
            _corridor, floor, other, start
        )
        if is_few:
            found[f"{FIELD} of {floor} with one {other}"] = partial(_field, floor, other)
    return found


def _corridor(floor: Any, wall: Any, start: Any, i: int, height: int, width: int) -> Row:
    """Return row `i` of a corridor that winds right and left from the first corner to the last."""
    last_corridor_row = (height - 1) // 4 * 4
    row = [floor if i % 2 == 0 and i <= last_corridor_row else wall] * width
    row[0 if i % 4 == 3 and i < last_corridor_row else -1] = floor
    return row if i else [start, *row[1:]]


def _field(floor: Any, corner: Any, i: int, height: int, width: int) -> Row:
    return [floor if i else corner] + [floor] * (width - 1)


def parents(shape: str, count: int) -> list[int]:
    """Return the parents of the vertices from 1 to `count` in a tree of that shape."""
    if shape == STAR:
        return [0] * count
    if shape == BALANCED:
        return [vertex // 2 for vertex in range(count)]
    hub = count // 2 if shape == BROOM else count
    return [min(vertex, hub) for vertex in range(count)]


def first_edges(shape: str, n: int, m: int) -> Iterable[tuple[int, int]]:
    """Yield the edges of a graph of that shape. Only a bundle has an edge twice."""
    if shape == STAR:
        return ((i, j) for i in range(n) for j in range(i + 1, n))
    if shape in (PATH, ONE_WAY_PATH, SHUFFLED_PATH):
        return ((i, i + gap) for gap in range(1, n) for i in range(n - gap))
    if shape == CLIQUE:
        return ((i, j) for j in range(n) for i in range(j))
    if shape in (BROOM, BALANCED):
        return zip(parents(shape, min(n - 1, m)), range(1, n))
    if shape == BUNDLE:
        # The pair is not (0, 1), which every tree has. Its far end has many edges to look through.
        onward = ((2, j) for j in range(3, min(n, m // 3)))
        return chain(onward, repeat((0, 2), m if n > 2 else 0))
    ring = min(n, m) if shape == CYCLE else 0
    path = ((i, i + 1) for i in range((ring or n) - 1))
    # Spare edges gather among the first vertices, where they shorten the way the least.
    spare = ((i, j) for j in range(2, n) for i in range(j - 1) if (i, j) != (0, ring - 1))
    closing = [(ring - 1, 0)] if ring > 2 else []
    return chain(path, closing, spare)
