"""Make all the turns of a long loop at once, at the speed of `random.choices` and `join`.

The body of the loop is run once, and each call in it gives a whole column of values. Where the body
tests a column, as in `if command == "push"`, the turns are split by the outcome, and the body is
run again for each part. Whatever cannot be done in this way is left to the ordinary loop.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from itertools import compress, repeat
from typing import Any, NoReturn

from submitkit.describe.biased import BiasedChooser
from submitkit.describe.drawing import options_of
from submitkit.describe.numbers import in_order, whole
from submitkit.describe.writers import StringWriter

Body = Callable[..., object] | None  # It takes an `x`, and then the loop's own variables.
Columns = list[list[Any]]
MOST_PARTS = 32


class NotVectorisable(Exception):
    """The loop's turns must be made one by one."""


class BranchSplit(Exception):
    """The body has tested a column that is true in some turns and false in others."""

    def __init__(self, outcomes: list[bool]) -> None:
        self.outcomes = outcomes


def _each(value: Any) -> Iterable[Any]:
    return value.values if isinstance(value, Column) else repeat(value)


def _elementwise(operation: Callable[[Any, Any], Any], is_swapped: bool = False) -> Any:
    def method(column: Column, other: Any) -> Column:
        sides = column.values, _each(other)
        left, right = reversed(sides) if is_swapped else sides
        return Column(list(map(operation, left, right)))

    return method


class Column:
    """A stand-in for a variable of the loop's body, which holds its value in every turn."""

    def __init__(self, values: list[Any]) -> None:
        self.values = values

    def __bool__(self) -> bool:
        if any(self.values) and not all(self.values):
            raise BranchSplit(list(map(bool, self.values)))
        return bool(self.values[0])

    __add__, __radd__ = _elementwise(operator.add), _elementwise(operator.add, is_swapped=True)
    __sub__, __rsub__ = _elementwise(operator.sub), _elementwise(operator.sub, is_swapped=True)
    __eq__, __ne__ = _elementwise(operator.eq), _elementwise(operator.ne)
    __lt__, __le__ = _elementwise(operator.lt), _elementwise(operator.le)
    __gt__, __ge__ = _elementwise(operator.gt), _elementwise(operator.ge)

    def __str__(self) -> NoReturn:
        raise NotVectorisable


def _whole_bound(end: Any) -> int | list[int]:
    """Return a bound as an int or a list of ints, since `1e9 - a` gives a column of floats."""
    if not isinstance(end, Column):
        return whole(end)
    return end.values if set(map(type, end.values)) == {int} else list(map(whole, end.values))


class OpaqueValue:
    """A stand-in for a value that has no column. A body that uses it must run turn by turn."""

    def _refuse(self, *_: object) -> NoReturn:
        raise NotVectorisable

    __bool__ = __eq__ = __str__ = _refuse


class ColumnCalls:
    """The `x` of a vectorised body. A call or an option that it lacks ends the attempt."""

    def __init__(self, loop: VectorisedLoop, count: int, drawn: Columns) -> None:
        self._loop, self._chooser, self._count = loop, loop.chooser, count
        self._drawn, self._calls = drawn, 0

    def _column(self, draw: Callable[[], list[Any]]) -> Column:
        """Return the next call's column. One that was drawn before a split stays as it is."""
        if self._calls == len(self._drawn):
            self._drawn.append(draw())
        self._calls += 1
        return Column(self._drawn[self._calls - 1])

    def int(self, low: Any, high: Any, *, distinct: bool = False, order: Any = None) -> Column:
        def draw() -> list[Any]:
            if isinstance(low, Column) or isinstance(high, Column):
                _require(not (distinct or order) and all(_each(low <= high)))
                return self._chooser.between(self._count, _whole_bound(low), _whole_bound(high))
            room = whole(high) - whole(low) + 1
            _require(room >= (self._count if distinct else 1))
            _require(self._count == self._loop.count or not (distinct or order))
            values = self._chooser.numbers(self._count, whole(low), whole(high), distinct)
            return in_order(values, order)

        return self._column(draw)

    def pick(self, *given: Any) -> Column:
        options = options_of(given)
        _require(bool(options) and Column not in map(type, options[:100]))
        return self._column(lambda: self._chooser.options(self._count, options))

    def word(self, length: Any, letters: str) -> Column:
        _require(letters.split() == [letters])
        return self._column(lambda: list(map("".join, self._rows(length, letters))))

    def ints(self, count: Any, low: Any, high: Any) -> OpaqueValue:
        def draw() -> list[Any]:
            rows = self._rows(count, range(whole(low), whole(high) + 1))
            writer = self._loop.writer
            if not writer.is_text:
                return rows
            return [writer.separator.join(map(str, row)) for row in rows]

        self._column(draw)
        return OpaqueValue()

    def unique(self, *columns: Column) -> None:
        _require(len(set(zip(*(column.values for column in columns)))) == self._loop.count)

    def _rows(self, length: Any, cells: Sequence[Any]) -> list[list[Any]]:
        """Draw a row of cells for each turn. Rows of one stated length are drawn as a grid."""
        if isinstance(length, tuple):
            _require(len(length) == 2 and 0 < length[0] <= length[1] and len(cells) > 0)
            return self._chooser.words(self._count, whole(length[0]), whole(length[1]), cells)
        _require(whole(length) > 0 and len(cells) > 0)
        return self._chooser.grid(self._count, whole(length), cells)


class VectorisedLoop:
    def __init__(
        self, body: Callable[..., object], count: int, chooser: BiasedChooser, writer: StringWriter
    ) -> None:
        self.body, self.count, self.chooser, self.writer = body, count, chooser, writer
        self._parts = 0

    def make_turns(self, edges: Columns, is_flat: bool) -> list[Any] | None:
        """Return each turn as the writer keeps it, or None if the loop cannot be vectorised.

        If each row starts with an edge, `edges` holds the two columns of its ends.
        """
        self._is_flat, self._edge_columns = is_flat, len(edges)
        try:
            return self._run_part(edges or [list(range(self.count))], [])
        except Exception:
            return None  # If the checker is at fault, the ordinary loop will show it.

    def _run_part(self, variables: Columns, drawn: Columns) -> list[Any]:
        self._parts += 1
        _require(self._parts <= MOST_PARTS)
        try:
            self.body(ColumnCalls(self, len(variables[0]), drawn), *map(Column, variables))
        except BranchSplit as split:
            outcomes = split.outcomes
        else:
            _require(bool(self._edge_columns or drawn))
            return self.writer.turns(variables[: self._edge_columns] + drawn, self._is_flat)
        parts = []
        for is_kept in list(map(operator.not_, outcomes)), outcomes:
            kept = ([list(compress(one, is_kept)) for one in each] for each in (variables, drawn))
            parts.append(iter(self._run_part(*kept)))
        # Each turn takes the next result of its own part: the first if its test was false.
        return list(map(next, map(parts.__getitem__, outcomes)))


def _require(holds: bool) -> None:
    if not holds:
        raise NotVectorisable
