"""Building the tree of a function's arguments.

Their JSON types give all of it, except for which lengths are tied to each other.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from submitkit.core.values import JsonValues
from submitkit.draft.expr import Expr, plus
from submitkit.draft.reading import Reading, Values, record
from submitkit.draft.refusal import require
from submitkit.draft.tree import Field, Hidden, Line, Node, fields, repeat
from submitkit.translation import translatable

WIDEST_RECORD = 5  # Inner lists of one width are records up to this, and rows of a grid beyond.


class ArgumentHint(NamedTuple):
    """What a statement says about one argument, if anything."""

    are_records: bool | None = None  # True: it or its items are records; False: rows of a grid
    longest: int | None = None  # Lists with different bounds are equally long only by chance.
    is_free: bool = False  # Its length has a bound of its own, and is not said to equal another.
    is_width_free: bool = False  # The same holds for the length of its rows.


NO_HINT = ArgumentHint()


def read_arguments(
    texts: list[str], parameters: list[str], hints: Sequence[ArgumentHint] = ()
) -> Reading:
    calls = [JsonValues().arguments(text.encode()) for text in texts]
    require(calls[0], translatable("the function has no arguments"))
    columns, found, lines = dict(enumerate(map(list, zip(*calls)))), ArgumentTreeBuilder(), {}
    for position, values in sorted(columns.items(), key=lambda item: _depth(item[1])):
        found.add(position + 1, values, next(iter(hints[position:]), NO_HINT))
        lines[position] = len(found.tree) - 1
    if len(parameters) != len(columns):
        parameters = [f"argument{number + 1}" for number in range(len(columns))]
    names = {lines[position]: name for position, name in enumerate(parameters)}
    return Reading.with_values(tuple(found.tree), found.values, names)


class ArgumentTreeBuilder:
    """A tree with one top-level node for each argument, and for each length that none gives."""

    def __init__(self) -> None:
        self.tree: list[Node] = []
        self.values: Values = defaultdict(dict)
        self.numbers: dict[Field, list[Any]] = {}  # each scalar's value in each sample
        self.longest: dict[Field, int | None] = {}  # the stated bound of each hidden length

    def add(self, argument: int, values: list[Any], hint: ArgumentHint) -> None:
        depth, item = _depth(values), (Field(f"@{argument}.*"),)
        require(depth <= 3, translatable("an argument has lists nested three deep or more"))
        if depth == 1:
            return self._add_scalar(Field(f"@{argument}.0"), values)
        is_fixed = depth == 2 and len({*map(len, values), hint.longest} - {None}) == 1
        if is_fixed and hint.are_records and values[0][1:]:
            return self._add_record(argument, values)
        widths = [{len(one) for one in value if isinstance(one, list | str)} for value in values]
        is_even, lengths = all(len(one) == 1 for one in widths), list(map(len, values))
        sides, width_field = (
            [min(one) for one in widths if one],
            Hidden(f"@{argument}w", argument, True),
        )
        # There may as well be n edges as any other number, so one sample does not tie those.
        is_narrow = depth == 3 and max(sides, default=0) <= 3 and sides != lengths
        length = self._length(Hidden(f"@{argument}h", argument), lengths, is_narrow, hint)
        width_hint = ArgumentHint(is_free=hint.is_width_free)
        if depth == 2:
            if is_even and (len(set(sides)) > 1 or hint.are_records is False):
                # These strings are the rows of a grid.
                self._length(width_field, sides, hint=width_hint)
            line = Line(repeat(f"@{argument}:", length, item))
            rows: dict[Any, Any] = {(sample,): value for sample, value in enumerate(values)}
            self.tree.append(line)
        else:
            width = max(sides, default=0) if len(set().union(*widths)) == 1 else 0
            is_record = width <= WIDEST_RECORD and not (sides == lengths and width > 2)
            if width and (is_record if hint.are_records is None else hint.are_records):
                line = Line(
                    fields(argument, width) if width > 1 else repeat(f"@{argument}:", 1, item)
                )
            else:
                count = self._length(width_field, sides, hint=width_hint) if is_even else None
                line = Line(repeat(f"@{argument}:", count, item))
            rows = {(n, i): row for n, value in enumerate(values) for i, row in enumerate(value)}
            self.tree += repeat(f"@{argument}", length, (line,))
        for path, row in rows.items():
            record(line.items, tuple(row), path, self.values)
        return None

    def _add_record(self, argument: int, values: list[Any]) -> None:
        """Add a flat list whose items each have their own meaning, as a loop of one iteration."""
        items = fields(argument, len(values[0]))
        self.tree.append(Line(repeat(f"@{argument}:", 1, items)))
        for item, column in zip(items, zip(*values)):
            self.values[item.name] = {(sample, 0): value for sample, value in enumerate(column)}

    def _add_scalar(self, field: Field, values: list[Any]) -> None:
        self.tree.append(field if isinstance(field, Hidden) else Line((field,)))
        self.numbers[field] = values
        self.values[field.name] = {(sample,): value for sample, value in enumerate(values)}

    def _length(
        self,
        new: Hidden,
        lengths: list[int],
        needs_several: bool = False,
        hint: ArgumentHint = NO_HINT,
    ) -> Expr:
        """Return an earlier number that gives these lengths beyond chance, or else add `new`."""
        vary = len(set(lengths)) > 1
        for delta in () if hint.is_free else (0, -1):
            for field, numbers in self.numbers.items():
                is_argument = not isinstance(field, Hidden)
                is_evidence = vary or max(lengths) > (2 if is_argument else 3)
                is_evidence &= vary or delta < 0 or not needs_several
                is_evidence &= len({hint.longest, self.longest.get(field)} - {None}) < 2
                is_number = all(type(one) is int for one in numbers)
                if is_number and is_evidence and numbers == [n - delta for n in lengths]:
                    return plus(field.name, delta)
        self._add_scalar(new, lengths)
        self.longest[new] = hint.longest
        return new.name


def _depth(values: list[Any]) -> int:
    """Return 1 for a list of plain values, 2 for a list of lists of them, and so on."""
    if not any(isinstance(value, list | dict) or value is None for value in values):
        return 1
    is_lists = all(isinstance(value, list) for value in values)
    require(
        is_lists, translatable("an argument has an object, a null, or lists beside plain values")
    )
    return 1 + _depth([item for value in values for item in value])
