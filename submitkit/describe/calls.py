"""The `x` of `describe(x)`. Each call checks the next value of an input, or else makes it."""

from __future__ import annotations

import contextlib
import re
from builtins import int as Int  # `int` is a method here.
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import filterfalse
from typing import Any

from submitkit.describe import graphs, grids, numbers, regexes
from submitkit.describe.drawing import Builder, Edge, NoRoom, call_address, options_of
from submitkit.describe.numbers import Series, Where, bounds_of, range_fault, whole
from submitkit.describe.readers import (
    MANY_ROWS,
    TEXT,
    ArgumentReader,
    Refused,
    StringReader,
    refuse_if,
    short_repr,
)
from submitkit.describe.vectorised import Body
from submitkit.describe.walk import BuilderChosen, Walk, stated_count, total_of
from submitkit.describe.writers import ArgumentWriter, StringWriter
from submitkit.translation import tr, tr_count


class X(Walk):
    """The calls that a `describe` can make, as listed in docs/describe.md.

    Users never pass `_body`: rewriting.py adds it to a loop that may be vectorised.
    """

    def int(
        self,
        low: Int,
        high: Int,
        *,
        where: Where = None,
        distinct: bool = False,
        order: str | None = None,
        total: Int | None = None,
        digits: Int = 0,
    ) -> Int:
        is_plain = not (where or distinct or order or digits) and total is None
        # Most calls are plain, so they get a fast path.
        if is_plain and type(low) is type(high) is Int and low <= high:
            if self._reader:
                if low <= (value := self._reader.number()) <= high:
                    return value
                raise Refused(range_fault(value, low, high))
            value = self._chooser.number(low, high)
            self._writer.values.append(value)
            return value
        low, high, series = whole(low), whole(high), self._series(total, distinct, order)
        if self._reader and digits:
            text = self._reader.text(f"[0-9]{{{digits},{max(digits, len(str(high)))}}}")
            return self._checked(Int(text), low, high, where, series)
        if self._reader:
            return self._checked(self._reader.number(), low, high, where, series)
        value = self._drawn_number(low, high, where, series)
        self._writer.values.append(str(value).zfill(digits) if digits else value)
        return value

    def size(
        self,
        low: Int,
        high: Int,
        total: Int | None = None,
        *,
        where: Where = None,
        length_of: Int = 0,
        width_of: Int = 0,
    ) -> Int:
        low, high, series = whole(low), whole(high), self._series(total)
        argument = length_of or width_of
        if argument:
            self._require_arguments("`length_of`, `width_of`")
        if isinstance(self._reader, ArgumentReader) and argument:
            value = self._reader.measure(argument, is_width=bool(width_of))
            return self._check_length(low if value is None else value, (low, high), where)
        if self._reader:
            return self._checked(self._reader.number(), low, high, where, series)
        value = self._drawn_size(low, high, where, series, is_stated=not argument)
        if not argument:
            self._writer.values.append(value)
        return value

    def ints(
        self,
        count: Any,
        low: Int,
        high: Int,
        distinct: bool = False,
        *,
        where: Where = None,
        order: str | None = None,
        total: Any = None,
    ) -> list[Int]:
        low, high, series = whole(low), whole(high), Series(distinct, order)
        if self._reader:
            values = self._reader.numbers(stated := stated_count(count))
            if stated is not None and len(values) != stated:
                raise Refused(
                    tr_count(
                        "expected {count} number, but found {found}",
                        "expected {count} numbers, but found {found}",
                        stated,
                        found=len(values),
                    )
                )
            self._check_length(len(values), count)
            refuse_if(numbers.list_fault(values, low, high, where, series, total))
            return values
        length = self._count(count)
        if length and high - low + 1 < (length if distinct else 1):
            raise NoRoom(
                tr(
                    "there are not enough numbers from {low} to {high} for a list of {length}",
                    low=low,
                    high=high,
                    length=length,
                )
            )
        if length and where and total is not None:
            low = series.near(low, low, high, where)  # the least value that the total must cover
        self._require_room(length, low, distinct, total)
        values = self._chooser.numbers(length, low, high, distinct)
        values = numbers.repaired(values, low, high, where, series, total)
        self._writer.put_list(values)
        return values

    def decimal(self, low: float, high: float, places: Int) -> float:
        if self._reader:
            value = self._reader.decimal()
            refuse_if(range_fault(value, low, high))
            return value
        first, last = numbers.steps_within(low, high, places)
        if first > last:
            raise NoRoom(
                tr(
                    "no number from {low} to {high} can be written with {places} decimal places",
                    low=low,
                    high=high,
                    places=places,
                )
            )
        text = numbers.with_point(self._chooser.number(first, last), places)
        self._writer.values.append(text if self._writer.is_text else float(text))
        return float(text)

    def clock(
        self,
        low: Int,
        high: Int,
        parts: Int = 2,
        *,
        distinct: bool = False,
        order: str | None = None,
    ) -> Int:
        low, high, series = whole(low), whole(high), self._series(None, distinct, order)
        if self._reader:
            text = self._reader.text("[0-9]{2}" + ":[0-5][0-9]" * (parts - 1))
            value = sum(Int(part) * 60**i for i, part in enumerate(text.split(":")[::-1]))
            refuse_if(range_fault(text, numbers.clock(low, parts), numbers.clock(high, parts)))
            return self._checked(Int(value), low, high, None, series)
        value = self._drawn_number(low, high, None, series)
        self._writer.values.append(numbers.clock(value, parts))
        return value

    def word(
        self, length: Any, letters: str, *, once: str = "", distinct: bool = False, lone: str = ""
    ) -> str:
        letters, rules = "".join(letters), grids.Rules(once)
        if self._reader:
            word = self._reader.word(letters + "".join(once), bounds_of(length)[1])
            self._check_length(len(word), length)
            if once:
                refuse_if(grids.fault([word], letters, rules))
            if distinct and len(set(word)) < len(word):
                raise Refused(tr("{word} has a letter twice", word=short_repr(word)))
            if lone and 2 * lone in word:
                raise Refused(
                    tr(
                        "{word} has {letter} twice in a row",
                        word=short_repr(word),
                        letter=short_repr(lone),
                    )
                )
            return word
        if stated_count(length) is None and not distinct:
            self._chooser.before_word(*bounds_of(length), letters)
        count = self._count(length)
        if not distinct:
            word = "".join(grids.draw(self._chooser, 1, count, letters, rules)[0])
        elif count <= len(letters) and not once:
            word = "".join(letters[i] for i in self._chooser.ranks(count, len(letters), True))
        else:
            raise NoRoom(
                tr(
                    "no word has {count} different letters of {letters}",
                    count=count,
                    letters=short_repr(letters),
                )
            )
        if lone:
            word = word.replace(2 * lone, lone + letters.replace(lone, "")[:1])
        if self._writer.is_text and word != word.strip():  # A line loses spaces at its ends.
            plain = letters.strip()[:1]
            word = word.lstrip().rjust(count, plain).rstrip().ljust(count, plain)
        self._writer.values.append(word)
        return word

    def words(self, count: Any, length: Any, letters: str, *, distinct: bool = False) -> list[str]:
        (low, high), total = bounds_of(length), total_of(length)
        if self._reader:
            found = self._strings(count, partial(self._reader.word, letters, high))
            refuse_if(grids.words_fault(found, low, high, letters, distinct))
            refuse_if(grids.total_fault(found, total))
            return found
        count = self._count(count)
        if total is None:
            found = self._chooser.word_list(count, low, high, letters)
        else:
            self._chooser.fit_count(count, grids.most_within(total, low, high, letters, distinct))
            found = self._words_within_total(count, length, letters)
        found = grids.made_distinct(found, high, letters) if distinct else found
        if fault := grids.total_fault(found, total):  # To differ, some words have had to grow.
            raise NoRoom(fault)
        self._writer.put_rows(found)
        return found

    def _words_within_total(self, count: Int, length: Any, letters: str) -> list[str]:
        """Draw words in a loop that writes nothing, since a loop knows how to share a total out."""
        shortest = bounds_of(length)[0]
        if Int(count) * Int(shortest) == total_of(length):  # There is nothing to share out.
            return self._chooser.word_list(count, shortest, shortest, letters)
        writer, self._writer = self._writer, StringWriter(" ")
        try:
            return [self.word(length, letters) for _ in self.rows(count)]
        finally:
            self._writer = writer

    def text(self, pattern: str) -> str:
        if self._reader:
            return self._reader.text(pattern)
        text = regexes.draw(self._chooser, pattern)
        self._writer.values.append(text)
        return text

    def texts(self, count: Any, pattern: str) -> list[str]:
        if self._reader:
            found = self._strings(count, partial(self._reader.text, pattern))
            for text in filterfalse(re.compile(pattern).fullmatch, found):
                raise Refused(TEXT.fault(text, pattern))
            return found
        found = self._chooser.text_list(self._count(count), partial(regexes.draw, pattern=pattern))
        self._writer.put_rows(found)
        return found

    def _strings(self, count: Any, take: Callable[[], str]) -> list[str]:
        """Read a list of strings. A function's list is taken whole, which is far quicker."""
        if not isinstance(self._reader, ArgumentReader):
            return [take() for _ in self.rows(count)]
        found = self._reader.strings()
        self._check_length(len(found), count)
        return found

    def pick(self, *given: Any) -> Any:
        options = options_of(given)
        if self._reader:
            return self._reader.option(options)
        if not options:
            raise NoRoom(tr("`x.pick` has nothing to pick from"))
        value = self._chooser.option(options)
        self._writer.values.append(value)
        return value

    def line(self) -> None:
        (self._reader or self._writer).line()

    def rows(self, count: Any, until: Any = None, *, _body: Body = None) -> Iterator[Int]:
        return self._loop(count, until, False, _body)

    def items(self, count: Any, until: Any = None, *, _body: Body = None) -> Iterator[Int]:
        return self._loop(count, until, True, _body)

    def unique(self, *values: Any) -> None:
        loop, key = self._loops[-1], repr(values)
        seen = loop.memory.setdefault(call_address(), set())
        if key in seen:
            fault = Refused if self._reader else NoRoom
            shown = ", ".join(map(short_repr, values))
            raise fault(tr("{values} has come before, and must be unique", values=shown))
        seen.add(key)
        loop.undo.append(lambda: seen.remove(key))

    def tree(
        self,
        n: Int,
        *,
        first: Int = 1,
        rooted: bool = False,
        ordered: bool = False,
        _body: Body = None,
    ) -> Iterator[Edge]:
        rules = {"acyclic": True, "rooted": rooted, "ordered": ordered}
        return self.edges(n, max(0, n - 1), connected=True, first=first, _body=_body, **rules)

    def edges(
        self,
        n: Int,
        m: Any,
        directed: bool = False,
        simple: bool = False,
        connected: bool = False,
        *,
        first: Int = 1,
        _body: Body = None,
        **more: bool,
    ) -> Iterator[Edge]:
        n, rules = whole(n), graphs.Rules(directed, simple, connected, **more)
        if self._reader:
            graph = graphs.Graph(rules)
            for _ in self.rows(m):
                a, b = self.int(first, first + n - 1), self.int(first, first + n - 1)
                refuse_if(graph.add(a, b))
                yield a, b
            refuse_if(graph.fault(n))
            return
        count = self._count(m)
        edges = graphs.draw_edges(self._chooser, n, count, rules)

        def ends() -> list[list[Int]]:
            return [[first + edge[side] for edge in edges] for side in (0, 1)]

        for index in self._loop(count, None, False, _body, ends):
            a, b = edges[index]
            edge = first + a, first + b
            self._writer.values += edge
            yield edge

    def grid(self, height: Any, width: Any, cells: Sequence[Any], **more: Any) -> list[Any]:
        rules, is_text = grids.Rules(**more), isinstance(cells, str)
        grid: list[Any] = []
        is_plain = isinstance(cells, range) and cells.step == 1 and cells and not more
        if is_plain and isinstance(self._reader, ArgumentReader):
            grid = self._reader.long_table(cells[0], cells[-1]) or []
        if grid:
            self._check_length(len(grid), height)
            self._check_length(len(grid[0]), width)
            return grid
        if self._reader:
            for _ in self.rows(height):
                grid.append(self._row(len(grid[0]) if grid else width, cells, rules.extras))
            if more:
                refuse_if(grids.fault(grid, cells, rules))
            return grid
        grid = grids.draw(self._chooser, self._count(height), self._count(width), cells, rules)
        grid = ["".join(row) for row in grid] if is_text else grid
        if len(grid) >= MANY_ROWS and isinstance(self._writer, ArgumentWriter):
            self._writer.values.append([row[:] for row in grid])
            return grid
        for index in self.rows(len(grid)):
            if is_text:
                self._writer.values.append(grid[index])
            else:
                self._writer.put_list(grid[index])
        return grid

    def _row(self, width: Any, cells: Sequence[Any], extras: list[Any]) -> Sequence[Any]:
        """Read one row of a grid."""
        if isinstance(cells, str):
            return self.word(width, cells + "".join(extras))
        if isinstance(cells, range) and cells.step == 1:
            return self.ints(width, min([cells.start, *extras]), max([cells.stop - 1, *extras]))
        options = [*cells, *extras]
        if all(type(one) is Int for one in options):  # This is far quicker than a pick per cell.
            return self.ints(width, min(options), max(options), where=set(options).__contains__)
        return [self.pick(options) for _ in self.items(width)]

    @contextlib.contextmanager
    def string(self, separator: str = " ", *, brackets: Sequence[str] = ("", "")) -> Iterator[None]:
        reader, writer = self._reader, self._writer
        opening, closing = brackets
        if reader:
            is_word = isinstance(reader, StringReader) and " " not in separator
            inside = r"\S*" if is_word else "(?s:.*)"
            text = reader.text(re.escape(opening) + inside + re.escape(closing))
            self._reader = StringReader(text[len(opening) : len(text) - len(closing)], separator)
        self._writer = StringWriter(separator)
        try:
            yield
            if self._reader:
                self._reader.finish()
            writer.values.append(opening + self._writer.finish() + closing)
        finally:
            self._reader, self._writer = reader, writer

    def build(self, *builders: Builder, always: bool = False) -> None:
        if self._loops[1:]:
            raise TypeError(tr("`x.build` must stand outside any loop, after the last value"))
        if not self._reader and (builder := self._chooser.builder(builders, always)):
            raise BuilderChosen(builder)

    def argument(self, number: Int) -> None:
        self._require_arguments("`x.argument`")
        if isinstance(self._reader, ArgumentReader):
            self._reader.frames[0].at = number - 1
        elif isinstance(self._writer, ArgumentWriter):
            self._writer.places[len(self._writer.values)] = number

    def _require_arguments(self, names: str) -> None:
        is_function = isinstance(self._reader or self._writer, (ArgumentReader, ArgumentWriter))
        if not is_function or self._loops[1:]:
            raise TypeError(
                tr("{names} can only name a function's argument, outside any loop", names=names)
            )
