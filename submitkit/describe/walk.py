"""The state of one run of a description: its open loops, and what each call has given so far."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from typing import Any

from submitkit.describe.biased import BiasedChooser
from submitkit.describe.drawing import MOST_RETRIES, Builder, Drawing, Loop, NoRoom, call_address
from submitkit.describe.numbers import (
    LENGTH,
    Series,
    Where,
    bounds_of,
    longest_list,
    range_fault,
    repaired,
    whole,
)
from submitkit.describe.readers import ArgumentReader, LineReader, Refused, StringReader, refuse_if
from submitkit.describe.vectorised import Body, Columns, VectorisedLoop
from submitkit.describe.writers import LineWriter, StringWriter
from submitkit.translation import tr

FEWEST_VECTORISED = 8  # Fewer turns are quicker one by one.
NO_RULES = Series()
UNUSED_CHOOSER = Drawing(random.Random(0), 1)


class BuilderChosen(BaseException):
    """All the values are drawn, and a builder is to make the input out of them."""

    def __init__(self, builder: Builder) -> None:
        self.builder = builder


class Walk:
    """The base of `x`. It checks what its reader gives, or else writes what its chooser gives.

    A count is a number. If the input does not state it, it is (low, high) or (low, high, total).
    All names here start with an underscore, since the user's `x` inherits them.
    """

    def __init__(
        self,
        reader: StringReader | ArgumentReader | None = None,
        writer: StringWriter | None = None,
        chooser: Drawing = UNUSED_CHOOSER,
    ) -> None:
        self._reader, self._writer, self._chooser = reader, writer or LineWriter(), chooser
        self._loops = [Loop(1)]
        self._has_retried = False

    def _loop(
        self, count: Any, until: Any, is_flat: bool, body: Body, edges: Callable[[], Columns] = list
    ) -> Iterator[int]:
        """Return an iterator over the indices of a loop's turns.

        With a `body`, all the turns may be made at once, which leaves none to iterate over.
        """
        if until is not None:
            words = until if isinstance(until, (tuple, list)) else str(until).split()
            until = " ".join(map(str, words))
        if self._reader:
            return self._read_turns(self._reader, count, until, is_flat)
        return self._make_turns(Loop(self._count(count)), until, is_flat, body, edges)

    def _read_turns(self, reader: Any, count: Any, until: Any, is_flat: bool) -> Iterator[int]:
        loop = Loop(0)
        is_open = stated_count(count) is None
        least, most = bounds_of(count)
        # Lines that are due may be blank ones, which the end of an input does not show.
        due = 0 if is_open and (until or not isinstance(reader, LineReader)) else least
        reader.open(is_flat)
        self._loops.append(loop)
        try:
            while loop.index < due or (is_open and reader.has_more(is_flat, until)):
                if loop.index >= most:
                    raise Refused(
                        tr("the number of lines or items is above the bound {most}", most=most)
                    )
                reader.begin_turn(is_flat)
                yield loop.index
                reader.end_turn(is_flat)
                loop.index += 1
        finally:
            self._loops.pop()
        self._check_length(loop.index, count)
        reader.close(is_flat, until)

    def _make_turns(
        self, loop: Loop, until: str | None, is_flat: bool, body: Body, edges: Callable[[], Columns]
    ) -> Iterator[int]:
        writer, chooser = self._writer, self._chooser
        if not is_flat:
            writer.line()
        first = len(writer.values)
        chooser.enter(loop)
        self._loops.append(loop)
        try:
            if loop.count >= FEWEST_VECTORISED:
                self._try_vectorised(loop, until, is_flat, body, edges)
            while loop.index < loop.count:
                start, failures = len(writer.values), loop.failures
                chooser.turn(loop)
                yield loop.index
                if (
                    until is not None
                    and writer.first_line(start) == until
                    and not self._retry_turn()
                ):
                    raise NoRoom(tr("an item would be {until!r}, which marks the end", until=until))
                if loop.failures > failures:
                    del writer.values[start:]
                    continue
                writer.end_turn(start, is_flat)
                loop.index, loop.failures = loop.index + 1, 0
                loop.undo.clear()
        finally:
            self._loops.pop()
            chooser.leave()
        writer.close(first, is_flat, until)

    def _try_vectorised(
        self, loop: Loop, until: str | None, is_flat: bool, body: Body, edges: Callable[[], Columns]
    ) -> None:
        """Make all the turns of a large input's loop at once, or leave everything as it was."""
        chooser = self._chooser
        if not (body and isinstance(chooser, BiasedChooser)) or chooser.failures:
            return
        spent, loop.is_vectorised = chooser.spent, True
        turns = VectorisedLoop(body, loop.count, chooser, self._writer).make_turns(edges(), is_flat)
        if turns and (until is None or until not in turns):
            self._writer.put_turns(turns, is_flat)
            loop.index = loop.count
        else:
            chooser.spent, loop.is_vectorised = spent, False

    def _retry_turn(self) -> bool:
        """Undo the innermost turn, which has failed. Return False if it may not be drawn again."""
        loop = self._loops[-1]
        if self._reader or not self._chooser.retries(loop):
            return False
        while loop.undo:
            loop.undo.pop()()
        loop.failures += 1
        self._has_retried = True
        return True

    def _series(self, total: Any, distinct: bool = False, order: str | None = None) -> Series:
        """Return what the running call has given in the earlier turns of the loop around it."""
        if total is None and not (distinct or order):
            return NO_RULES
        memory, call = self._loops[-1].memory, call_address()
        if call not in memory:
            memory[call] = Series(distinct, order, None if total is None else whole(total))
        series: Series = memory[call]
        return series

    def _record(self, value: int, series: Series) -> int:
        if series is not NO_RULES:
            series.add(value)
            self._loops[-1].undo.append(series.pop)
        return value

    def _checked(self, value: int, low: int, high: int, where: Where, series: Series) -> int:
        refuse_if(series.fault(value, low, high, where))
        return self._record(value, series)

    def _check_length(self, length: int, count: Any, where: Where = None) -> int:
        series = self._series(total_of(count))
        if fault := series.fault(length, *bounds_of(count), where):
            refuse_if(range_fault(length, *bounds_of(count), LENGTH))
            raise Refused(tr("the length is not allowed: {cause}", cause=fault))
        return self._record(length, series)

    def _count(self, count: Any) -> int:
        """Decide how many values will be made."""
        if (stated := stated_count(count)) is None:
            return self._drawn_size(*bounds_of(count), None, self._series(total_of(count)), False)
        if stated < 0:
            raise NoRoom(tr("the count {count} is negative", count=stated))
        return stated

    def _drawn_size(
        self, low: int, high: int, where: Where, series: Series, is_stated: bool
    ) -> int:
        share = self._highest_share(low, high, series)
        target = self._chooser.size(low, high, series.total, is_stated)
        return self._record(series.near(target, low, share, where), series)

    def _drawn_number(self, low: int, high: int, where: Where, series: Series) -> int:
        share, count = self._highest_share(low, high, series), self._loops[-1].count
        if not (series.distinct or series.order):
            target = self._chooser.number(low, share)
            return self._record(series.near(target, low, share, where), series)
        if not series.targets:  # These rules bind all the turns together, so all are drawn now.
            rules = Series(series.distinct and count <= high - low + 1, series.order)
            self._require_room(count, low, rules.distinct, series.total)
            targets = self._chooser.numbers_for_loop(count, low, high, rules.distinct)
            series.targets = repaired(targets, low, high, None, rules, series.total)
        if len(series.values) < len(series.targets):
            target = series.targets[len(series.values)]
        else:
            target = self._chooser.number(low, share)
        return self._record(series.near(target, low, high, where), series)

    def _highest_share(self, low: int, high: int, series: Series) -> int:
        """Return the highest that the next number may be. The rest of a total is shared evenly."""
        if low > high:
            raise NoRoom(
                tr("the lower bound {low} is above the upper bound {high}", low=low, high=high)
            )
        if series.total is None:
            return high
        loop, left = self._loops[-1], series.total - series.sum
        # A turn that is drawn again may take a branch that needs none of the total.
        is_full = left < low and loop.failures >= MOST_RETRIES
        self._chooser.fit_count(loop.count, loop.index if is_full else loop.count)
        if left < low:
            raise _over_total(series.total, loop.count)
        return max(low, min(high, left // (int(loop.count) - loop.index)))

    def _require_room(self, count: int, low: int, distinct: bool, total: Any) -> None:
        """Give up on a list whose least values would add up to more than its total."""
        if total is not None:
            most = longest_list(count, low, distinct, total)
            self._chooser.fit_count(count, most)
            if most < count:
                raise _over_total(total, count)


def _over_total(total: Any, count: int) -> NoRoom:
    return NoRoom(
        tr("the total {total} is too small for a count of {count}", total=total, count=count)
    )


def stated_count(count: Any) -> int | None:
    return None if isinstance(count, (tuple, list)) else whole(count)


def total_of(count: Any) -> int | None:
    return whole(count[2]) if isinstance(count, (tuple, list)) and count[2:] else None
