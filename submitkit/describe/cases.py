"""The titles of the worst cases, and the patterns that some of them are made of.

The patterns are grids, words, graphs and lists that slow solutions down and that random drawing
would never make. Those of a grid or a word come with their own titles.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, permutations
from typing import Any

RANDOM, COUNTS, MANY = "random", "the largest counts", "many test cases"
MANY_ITEMS = "the most items"  # This replaces MANY for a function, which has no test cases.
HIGHEST_SINGLES = "random, with the highest numbers"
LOW_SINGLES = "random, with numbers a tenth of their highest"
LOWEST_SINGLES = "random, with the lowest numbers"
PATH, STAR, CHAIN, CYCLE = "a path", "a star", "a long chain", "a cycle"
HEAVY_PATH = "a path with the highest weights"
HIGHEST, LOWEST, BOTH_ENDS = "all highest", "all lowest", "both ends"
RISING, FALLING = "rising", "falling"
WIDEST, COLLIDING = "the widest ranges", "keys that collide"

BIASES = HIGHEST, LOWEST, BOTH_ENDS, RISING, FALLING
GRAPH_SHAPES = PATH, STAR, CHAIN, CYCLE, HEAVY_PATH

Row = list[Any]
Pattern = Callable[[int, int, int], Row]  # It takes a row's index, the height and the width.
FEW_OPTIONS = 6  # If a call has no more options than this, each gets a case of its own.
MOST_PAIRED = 4  # how many kinds of cell are paired up in grid patterns


def builder_title(builder: object) -> str:
    return str(getattr(builder, "__name__", "")).strip("<_>").replace("_", " ")


def grid_patterns(cells: Sequence[Any]) -> dict[str, Pattern]:
    """Return the corridors and open fields for these cells, by title.

    Nothing says which kind of cell is the floor, so every ordered pair of kinds is tried.
    """
    is_few = not cells[FEW_OPTIONS:]
    kinds = list(cells[:MOST_PAIRED]) if is_few else [cells[0], cells[-1]]
    found: dict[str, Pattern] = {}
    for floor, other in permutations(kinds, 2):
        # What spreads along a corridor, as a fire does, may be of a third kind.
        start = next((kind for kind in kinds if kind not in (floor, other)), floor)
        found[f"a corridor of {floor} that winds through {other}"] = partial(
            _corridor, floor, other, start
        )
        if is_few:
            found[f"an open field of {floor} with one {other}"] = partial(_field, floor, other)
    return found


def _corridor(floor: Any, wall: Any, start: Any, i: int, height: int, width: int) -> Row:
    """Return row `i` of a corridor that winds right and left from the first corner to the last."""
    last_corridor_row = (height - 1) // 4 * 4
    row = [floor if i % 2 == 0 and i <= last_corridor_row else wall] * width
    row[0 if i % 4 == 3 and i < last_corridor_row else -1] = floor
    return row if i else [start, *row[1:]]


def _field(floor: Any, corner: Any, i: int, height: int, width: int) -> Row:
    return [floor if i else corner] + [floor] * (width - 1)


def word_patterns(letters: Sequence[Any]) -> dict[str, Pattern]:
    """Return, by title, periodic words that match themselves or one another at very many places."""
    if len(letters) < 2:
        return {}
    first, second = letters[0], letters[1]
    in_turn = list(letters[:100]) if len(letters) > 2 else [first, second, second]
    return {
        "a short period": partial(_repeated, [first, first, second], []),
        "a period with every letter": partial(_repeated, in_turn, []),
        "one letter, and another at the end": partial(_repeated, [first], [second]),
    }


def _repeated(period: Row, end: Row, i: int, height: int, width: int) -> Row:
    return (period * (width // len(period) + 1))[: width - len(end)] + end


def first_edges(title: str, n: int, m: int) -> Iterator[tuple[int, int]]:
    """Yield the edges of a graph of the shape that `title` names, with no edge twice."""
    if title == STAR:
        return ((i, j) for i in range(n) for j in range(i + 1, n))
    if title == PATH:
        return ((i, i + gap) for gap in range(1, n) for i in range(n - gap))
    ring = min(n, m) if title == CYCLE else 0
    path = ((i, i + 1) for i in range((ring or n) - 1))
    # Spare edges gather among the first vertices, where they shorten the way the least.
    spare = ((i, j) for j in range(2, n) for i in range(j - 1) if (i, j) != (0, ring - 1))
    closing = [(ring - 1, 0)] if ring > 2 else []
    return chain(path, closing, spare)


def pointer(title: str, index: int, low: int, high: int) -> int:
    """Return item `index` of a list in which each item names the next.

    The last item names the first in a cycle, and itself in a chain.
    """
    return low if title == CYCLE and low + index == high else min(high, low + index + 1)


def colliding(count: int, high: int) -> list[int]:
    """Return keys that fill the slots where CPython's dict looks for 1, then 1 again and again."""
    slots = 1 << (min(count, high - 1).bit_length() - 1)
    keys, slot = [slots + 1], 1
    while len(keys) < slots // 2:
        slot = (5 * slot + 1) % slots
        keys.append(slot or slots)
    return keys + [1] * (count - len(keys))
