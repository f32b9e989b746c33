"""The shape of a function's arguments. Their JSON types give all of it but the ties of lengths."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from submitkit.draft.shape import Count, Form, Part, Reading, Shape, Table, Variable

ONE = Part(Form.FIELDS, Count(plus=1))
WIDEST_RECORD = 5  # inner lists of one width are records up to this, and rows of a grid beyond


class Hint(NamedTuple):
    """What a statement says of an argument, where it says anything."""

    are_records: bool | None = None  # its items; if not, they are the rows of a grid
    longest: int | None = None  # lists with different bounds are as long only by chance
    is_free: bool = False  # its length has a bound of its own, and is not said to be an argument


NO_HINT = Hint()


class Arguments:
    """Each is a part. So is each length that no argument gives, though it is never passed."""

    def __init__(self, calls: list[list[Any]], hints: Sequence[Hint]) -> None:
        self.parts: list[Part] = []
        self.tables: list[list[Table]] = []  # for each part, in each sample
        self.places: dict[int, int] = {}  # an argument's position → its part
        self.longest: dict[int, int | None] = {}  # of the parts that are lengths
        columns = dict(enumerate(map(list, zip(*calls))))
        for position, values in sorted(columns.items(), key=lambda item: _depth(item[1])):
            self._add_argument(values, next(iter(hints[position:]), NO_HINT))
            self.places[position] = len(self.parts) - 1

    def _add(self, part: Part, tables: list[Any]) -> None:
        self.parts.append(part)
        self.tables.append([tuple(map(tuple, table)) for table in tables])

    def _add_argument(self, values: list[Any], hint: Hint) -> None:
        depth, are_records = _depth(values), hint.are_records
        if depth == 1:
            return self._add(ONE, [[[value]] for value in values])
        widths = [{len(item) for item in value if isinstance(item, list | str)} for value in values]
        is_even = all(len(one) == 1 for one in widths)
        sides = [min(one) for one in widths if one]
        # There may as well be n edges as any other number, so one sample does not tie those.
        is_narrow = depth == 3 and max(sides, default=0) <= 3 and sides != list(map(len, values))
        length = self._length(list(map(len, values)), is_narrow, hint)
        if depth == 2:
            if is_even and (
                len(set(sides)) > 1 or are_records is False
            ):  # strings that form a grid
                self._length(sides)
            return self._add(Part(Form.ROW, length), [[value] for value in values])
        all_widths = set().union(*widths)
        is_square = sides == list(map(len, values)) and max(all_widths) > 2
        if are_records is None:
            are_records = max(all_widths, default=0) <= WIDEST_RECORD and not is_square
        if are_records and len(all_widths) == 1 and max(all_widths) > 0:
            return self._add(Part(Form.FIELDS, Count(plus=max(all_widths)), length), values)
        row = (
            Part(Form.ROW, self._length(sides), length) if is_even else Part(Form.FREE, rows=length)
        )
        return self._add(row, values)

    def _length(
        self, lengths: list[int], needs_several: bool = False, hint: Hint = NO_HINT
    ) -> Count:
        """An earlier number that gives these lengths, if that is no mere chance; else a new one."""
        for plus in 0, -1:
            for index, tables in enumerate(self.tables):
                is_argument = index in self.places.values()
                is_evidence = len(set(lengths)) > 1 or max(lengths) > (2 if is_argument else 3)
                is_evidence &= len(set(lengths)) > 1 or plus < 0 or not needs_several
                is_evidence &= len(set(lengths)) > 1 or not (is_argument and hint.is_free)
                is_evidence &= len({hint.longest, self.longest.get(index)} - {None}) < 2
                is_number = self.parts[index] == ONE and all(type(t[0][0]) is int for t in tables)
                if is_number and is_evidence and tables == [((n - plus,),) for n in lengths]:
                    return Count((Variable(index, 0),), plus=plus)
        self._add(ONE, [[[length]] for length in lengths])
        self.longest[len(self.parts) - 1] = hint.longest
        return Count((Variable(len(self.parts) - 1, 0),))


def _depth(values: list[Any]) -> int:
    """1 for a list of plain values, 2 for a list of lists of them, and so on."""
    kinds = {
        type(value) if type(value) in (list, dict) or value is None else int for value in values
    }
    if kinds <= {int}:
        return 1
    if kinds != {list}:
        raise ValueError("an object, a null, or lists beside plain values")
    return 1 + _depth([item for value in values for item in value])


def read_arguments(
    texts: list[str], parameters: list[str], hints: Sequence[Hint] = ()
) -> Reading | None:
    calls = [[json.loads(line) for line in text.split("\n") if line] for text in texts]
    try:
        if not calls[0] or max(_depth(list(values)) for values in zip(*calls)) > 3:
            return None
    except ValueError:
        return None
    found = Arguments(calls, hints)
    if len(parameters) != len(calls[0]):
        parameters = [f"argument{number + 1}" for number in range(len(calls[0]))]
    names = {found.places[position]: name for position, name in enumerate(parameters)}
    records = list(dict.fromkeys(zip(*found.tables)))
    return Reading(Shape(tuple(found.parts)), records, [1] * len(calls), names)
