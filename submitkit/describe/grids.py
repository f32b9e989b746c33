"""The rules on a grid, a word or a list of words: how each is checked, and how it is met."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

from submitkit.describe.drawing import Drawing, NoRoom
from submitkit.describe.numbers import OutOfRange, range_fault
from submitkit.describe.readers import OPTION, short_repr
from submitkit.translation import tr, translatable

Grid = Sequence[Sequence[Any]]
LONG_ENOUGH = 30  # This many letters give more different words than any input has.
WORD_LENGTH = OutOfRange(
    translatable("the length of {word} is {value}, but must be {low}"),
    translatable("the length of {word} is below the bound {low}"),
    translatable("the length of {word} is above the bound {high}"),
)


class Rules(NamedTuple):
    once: Sequence[Any] = ()  # Each occurs once, or at least once if it is among the cells too.
    border: Any = None
    diagonal: Any = None
    symmetric: bool = False
    given: Mapping[tuple[int, int], Any] = {}  # fixed cells by (row, column); -1 is the last

    @property
    def extras(self) -> list[Any]:
        """The values that may stand in the grid besides its ordinary cells."""
        fixed = self.border, self.diagonal, *self.given.values()
        return [*self.once, *(one for one in fixed if one is not None)]

    def fixed(self, height: int, width: int) -> Iterator[tuple[int, int, Any]]:
        """Yield the row, the column and the value of each cell that the rules fix."""
        for (i, j), cell in self.given.items():
            if -height <= i < height and -width <= j < width:
                yield i % height, j % width, cell
        if self.diagonal is not None:
            yield from ((i, i, self.diagonal) for i in range(min(height, width)))
        if self.border is not None and height and width:
            yield from ((i, j, self.border) for i in range(height) for j in (0, width - 1))
            yield from ((i, j, self.border) for j in range(width) for i in (0, height - 1))


def fault(grid: Grid, cells: Sequence[Any], rules: Rules) -> str:
    """Return the reason why a grid breaks a rule, or ""."""
    counts = Counter(cell for row in grid for cell in row)
    for i, j, cell in set(rules.fixed(len(grid), len(grid[0]) if grid else 0)):
        if grid[i][j] != cell:
            return tr(
                "row {row} has {found} in column {column}, not {wanted}",
                row=i + 1,
                column=j + 1,
                found=short_repr(grid[i][j]),
                wanted=short_repr(cell),
            )
        counts[cell] -= 1
    for mark in rules.once:
        if not counts[mark] or (counts[mark] > 1 and mark not in cells):
            return tr(
                "{mark} occurs {count} times, and must occur once",
                mark=short_repr(mark),
                count=counts[mark],
            )
        counts[mark] -= 1
    for cell in +counts:
        if cell not in cells:
            return OPTION.fault(cell, cells)
    if rules.symmetric and [*map(tuple, grid)] != [*zip(*grid)]:
        return tr("the grid is not symmetric")
    return ""


def draw(
    chooser: Drawing, height: int, width: int, cells: Sequence[Any], rules: Rules
) -> list[list[Any]]:
    margin = 0 if rules.border is None else 1
    rows, columns = height, width
    if margin:  # Only the cells inside the border are drawn.
        rows, columns = max(0, height - 2), max(0, width - 2)
    grid = inside = chooser.grid(rows, columns, cells)
    if margin:
        grid = [[rules.border] * width for _ in range(height)]
        for row, drawn in zip(grid[1:], inside):
            row[1:-1] = drawn
    if rules.symmetric:
        if height != width:
            raise NoRoom(tr("a symmetric grid must be square"))
        grid = [[grid[min(i, j)][max(i, j)] for j in range(width)] for i in range(height)]
    for i, j, cell in rules.fixed(height, width):
        grid[i][j] = cell
    if rules.once:
        if rows * columns < len(rules.once):
            raise NoRoom(
                tr(
                    "a grid of {height} by {width} has no room for {marks}",
                    height=height,
                    width=width,
                    marks=short_repr(rules.once),
                )
            )
        for mark, at in zip(rules.once, chooser.mark_positions(len(rules.once), rows * columns)):
            i, j = divmod(at, columns)  # The dry run would take `//` for a bound on the area.
            grid[margin + i][margin + j] = mark
        may_clash = rules.symmetric or rules.given or rules.diagonal is not None
        if may_clash and fault(grid, cells, rules):
            raise NoRoom(tr("a cell given in `once` breaks another rule of the grid"))
    return grid


def words_fault(words: list[str], low: int, high: int, letters: str, distinct: bool) -> str:
    if strays := set("".join(words)) - set(letters):
        return tr(
            "{found} is not among the letters {letters}",
            found=short_repr(min(strays)),
            letters=short_repr(letters),
        )
    if not words:
        return ""
    for word in min(words, key=len), max(words, key=len):
        if why := range_fault(len(word), low, high, WORD_LENGTH, word=short_repr(word)):
            return why
    if distinct:
        [(word, times)] = Counter(words).most_common(1)
        if times > 1:
            return tr("{word} comes twice, and the words must be distinct", word=short_repr(word))
    return ""


def total_fault(words: list[str], total: int | None) -> str:
    if total is None or (length := sum(map(len, words))) <= total:
        return ""
    return tr(
        "the words have {length} letters in all, above the limit {total}",
        length=length,
        total=total,
    )


def most_within(total: int, low: int, high: int, letters: str, distinct: bool) -> int:
    """Return how many words of one length fit within the total."""
    if not distinct:
        return total // low if low else sys.maxsize
    lengths = range(max(1, low), max(1, low, min(high, LONG_ENOUGH)) + 1)
    return max(min(total // one, len(letters) ** min(one, LONG_ENOUGH)) for one in lengths)


def made_distinct(words: list[str], longest: int, letters: str) -> list[str]:
    """Give each repeated word another ending, so that its copies differ but still start alike."""
    seen: dict[str, None] = {}
    untried: dict[tuple[str, int], Iterator[tuple[str, ...]]] = {}

    def variant(word: str) -> str:
        for changed in range(1, longest + 1):
            start = word[:-changed]
            if (start, changed) not in untried:
                untried[start, changed] = product(letters, repeat=changed)
            for ending in untried[start, changed]:
                if (other := start + "".join(ending)) not in seen:
                    return other
        raise NoRoom(
            tr(
                "there are not enough different words of the letters {letters}",
                letters=short_repr(letters),
            )
        )

    for word in words:
        seen[variant(word) if word in seen else word] = None
    return list(seen)
