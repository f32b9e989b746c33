"""The grammar of inputs. A shape is a list of parts, and a part is a line or a block of lines."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

Token = int | float | str
Line = tuple[Token, ...]
Table = tuple[Line, ...]  # what one part holds in one input
Record = tuple[Table, ...]  # one input, or one of its test cases


class Variable(NamedTuple):
    """A field of a part that is a single line."""

    part: int
    field: int

    def of(self, record: Record) -> Token:
        return record[self.part][0][self.field]


class Count(NamedTuple):
    """The product of its variables, times a number, plus a number. Without any, a constant."""

    variables: tuple[Variable, ...] = ()
    times: int = 1
    plus: int = 0

    def of(self, record: Record) -> int:
        values = [variable.of(record) for variable in self.variables]
        numbers = [value for value in values if type(value) is int]
        if len(numbers) < len(values):
            return -1
        return (self.times * math.prod(numbers) if numbers else 0) + self.plus


class Until(NamedTuple):
    terminator: Line | None = None  # None: the end of the input


class Form(Enum):
    """Of each line of a part."""

    FIELDS = auto()  # `width` values, each of its own kind
    ROW = auto()  # `width` values of one kind
    LISTED = auto()  # `width` fields, the last of which counts the values after it
    ENDED = auto()  # values, and then the number `width`
    TRIANGLE = auto()  # one value more than the line before
    COMMANDS = auto()  # the first value says which fields follow
    FREE = auto()  # any number of values of one kind


class Part(NamedTuple):
    form: Form
    width: Count = Count()
    rows: Count | Until | None = None  # None: a single line

    @property
    def is_scalars(self) -> bool:
        return self.form is Form.FIELDS and self.rows is None

    @property
    def is_column(self) -> bool:
        """A list with one value a line."""
        return self.rows is not None and (self.form, self.width) == (Form.FIELDS, Count(plus=1))

    def fits(self, line: Line, index: int, width: int) -> bool:
        match self.form:
            case Form.FIELDS | Form.ROW:
                return len(line) == width
            case Form.LISTED:
                return len(line) >= width and line[width - 1] == len(line) - width
            case Form.ENDED:
                return line[-1:] == (width,) and line.count(width) == 1
            case Form.TRIANGLE:
                return len(line) == index + 1
        return bool(line) or self.form is Form.FREE

    def read(self, lines: Sequence[Line], start: int, record: Record) -> tuple[Table, int] | None:
        """Its lines and where the next part starts, given what came before."""
        skipped, width = 0, self.width.of(record)
        if width < 0 and self.width.variables:
            return None
        if self.rows is None:
            end = start + 1
        elif isinstance(self.rows, Count):
            end = start + self.rows.of(record)
        elif self.rows.terminator is None:
            end = len(lines)
        elif self.rows.terminator in lines[start:]:
            end, skipped = lines.index(self.rows.terminator, start), 1
        else:
            return None
        if self.rows is None and start == len(lines) and self.fits((), 0, width):
            return ((),), start  # an empty row at the very end has left no line
        if start <= end <= len(lines) and all(
            self.fits(lines[i], i - start, width) for i in range(start, end)
        ):
            return tuple(lines[start:end]), end + skipped
        return None


class Shape(NamedTuple):
    parts: tuple[Part, ...] = ()
    # Test cases: with a Count, the first line gives their number. None: the parts come once.
    cases: Count | Until | None = None

    def counters(self) -> set[Variable]:
        counts = [one for part in self.parts for one in (part.width, part.rows)]
        return {variable for one in counts if isinstance(one, Count) for variable in one.variables}

    def read(self, lines: Sequence[Line]) -> list[Record] | None:
        """The input's test cases, or None if it has another shape."""
        count, start, end = self._frame(lines)
        records: list[Record] = []
        while len(records) < (count or 0) or (count is None and start < end):
            record: Record = ()
            began = start
            for part in self.parts:
                if (found := part.read(lines, start, record)) is None:
                    return None
                record, start = (*record, found[0]), found[1]
            if start == began:
                return None
            records.append(record)
        return records if start == end and records else None

    def test_cases(self, lines: Sequence[Line]) -> tuple[int, list[int]]:
        """The line where they start, and the number of lines of each. It may be one line each."""
        records, start = self.read(lines) or [], self._frame(lines)[1]
        if self.cases is None:
            is_block = len(self.parts) == 2 and lines[0] == (len(lines) - 1,)
            return 1, [1] * (len(lines) - 1) if is_block else []
        ends = sum(bool(getattr(part.rows, "terminator", None)) for part in self.parts)
        return start, [sum(map(len, record)) + ends for record in records]

    def _frame(self, lines: Sequence[Line]) -> tuple[int | None, int, int]:
        """The number of test cases if it is known, and where they start and end."""
        match self.cases, lines[0], lines[-1]:
            case None, _, _:
                return 1, 0, len(lines)
            case Until(None), _, _:
                return None, 0, len(lines)
            case Until(terminator), _, last if last == terminator:
                return None, 0, len(lines) - 1
            case Count(), (int(count),), _:
                return count, 1, len(lines)
        return 0, 0, 0


class Reading(NamedTuple):
    """The samples, as a shape reads them."""

    shape: Shape
    records: list[Record]
    case_counts: list[int]  # how many records each sample has
    # For a function: the part that each argument is, in order, and the parameter's name.
    arguments: dict[int, str] | None = None
