"""The rules on the cells of a grid or a word: how each is checked, and how it is met."""

from __future__ import annotations

from collections import Counter
from typing import Any, Iterator, Mapping, NamedTuple, Sequence

from submitkit.guest.describe.drawing import Drawing
from submitkit.guest.describe.faults import NoRoom, shown

Grid = Sequence[Sequence[Any]]


class Rules(NamedTuple):
    once: Sequence[Any] = ()  # each occurs; and only once, unless it is among the cells as well
    border: Any = None
    diagonal: Any = None
    symmetric: bool = False
    given: Mapping[tuple[int, int], Any] = {}  # by row and column, which count as indices do

    @property
    def extras(self) -> list[Any]:
        """What may stand in the grid besides its cells."""
        fixed = self.border, self.diagonal, *self.given.values()
        return [*self.once, *(one for one in fixed if one is not None)]

    def fixed(self, height: int, width: int) -> Iterator[tuple[int, int, Any]]:
        """The places whose cell is given."""
        for (i, j), cell in self.given.items():
            if -height <= i < height and -width <= j < width:
                yield i % height, j % width, cell
        if self.diagonal is not None:
            yield from ((i, i, self.diagonal) for i in range(min(height, width)))
        if self.border is not None and height and width:
            yield from ((i, j, self.border) for i in range(height) for j in (0, width - 1))
            yield from ((i, j, self.border) for j in range(width) for i in (0, height - 1))


def fault(grid: Grid, cells: Sequence[Any], rules: Rules) -> str:
    counts = Counter(cell for row in grid for cell in row)
    for i, j, cell in set(rules.fixed(len(grid), len(grid[0]) if grid else 0)):
        if grid[i][j] != cell:
            return f"row {i + 1} has {shown(grid[i][j])} in column {j + 1}, not {shown(cell)}"
        counts[cell] -= 1
    for mark in rules.once:
        if not counts[mark] or (counts[mark] > 1 and mark not in cells):
            return f"{shown(mark)} occurs {counts[mark]} times, and must occur once"
        counts[mark] -= 1
    for cell in +counts:
        if cell not in cells:
            return f"{shown(cell)} is not among the cells {shown(cells)}"
    if rules.symmetric and [*map(tuple, grid)] != [*zip(*grid)]:
        return "the grid is not symmetric"
    return ""


def draw(
    chooser: Drawing, height: int, width: int, cells: Sequence[Any], rules: Rules
) -> list[list[Any]]:
    margin = int(rules.border is not None)
    rows, columns = height, width
    if margin:  # what is drawn lies inside the border
        rows, columns = max(0, height - 2), max(0, width - 2)
    grid = inside = chooser.grid(rows, columns, cells)
    if margin:
        grid = [[rules.border] * width for _ in range(height)]
        for row, drawn in zip(grid[1:], inside):
            row[1:-1] = drawn
    if rules.symmetric:
        if height != width:
            raise NoRoom("a symmetric grid must be square")
        grid = [[grid[min(i, j)][max(i, j)] for j in range(width)] for i in range(height)]
    for i, j, cell in rules.fixed(height, width):
        grid[i][j] = cell
    if rules.once:
        if rows * columns < len(rules.once):
            raise NoRoom(f"a grid of {height} by {width} has no room for {shown(rules.once)}")
        for mark, at in zip(rules.once, chooser.marks(len(rules.once), rows * columns)):
            i, j = divmod(at, columns)  # the survey would take `//` for a bound on the area
            grid[margin + i][margin + j] = mark
        may_clash = rules.symmetric or rules.given or rules.diagonal is not None
        if may_clash and fault(grid, cells, rules):
            raise NoRoom("a mark breaks another rule of the grid")
    return grid
