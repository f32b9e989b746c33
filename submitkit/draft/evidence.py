"""What guessing works from: the samples' values, and the names given so far."""

import builtins
import keyword
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, count
from typing import Any

from submitkit.draft import toolbox
from submitkit.draft.shape import Count, Form, Reading, Variable
from submitkit.draft.spec import Constant, Domain, Expr, Size, op, plus

Column = Sequence[tuple[int, Sequence[Any]]]  # lists of values, each with the index of its record
RESERVED = "rng count size lines title make case cases cells generate largest i _ row edge value"
# Over how many values a rule must hold to be kept: by a careful draft, and by a bold one.
ENOUGH = {False: 5, True: 14}
SMALL_SIZES = (
    6,
    10,
)  # a size's bound is twice the samples', within these: small inputs show most bugs
LEAST_SIZE = 3  # in a careful draft, unless the samples go lower: many problems forbid 1 or 2
SUM, CELLS = "SUM_MAX", "CELLS_MAX"
TOTALS = (
    Constant((SUM,), (200_000,), "the most that one size adds up to, over all the test cases"),
    Constant((CELLS,), (4_000_000,), "the most cells of a grid, or items of lists in a list"),
)


def values_of(column: Column) -> list[Any]:
    return [value for _, values in column for value in values]


def seen(values: Sequence[Any]) -> str:
    low, high = min(values), max(values)
    return f"in the samples: {low}" + (f" to {high}" if low < high else "")


class Evidence:
    def __init__(self, reading: Reading, is_bold: bool) -> None:
        self.reading, self.is_bold, self.enough = reading, is_bold, ENOUGH[is_bold]
        self.is_text = reading.arguments is None  # so that 0110 may be a word
        self.constants: list[Constant] = []
        self.domains: dict[str, Domain] = {}  # of the lists and blocks guessed so far
        self.columns: dict[str, Column] = {}  # of every single value, and of those lists
        self._taken = {
            *RESERVED.split(),
            *keyword.kwlist,
            *dir(builtins),
            *dir(toolbox),
        }
        self.names: dict[Variable, str] = {}  # of the single values

    def name(self, *wishes: str) -> str:
        """The first that is free."""
        numbered = (f"{wishes[0]}{number}" for number in count(2))
        name = next(name for name in chain(wishes, numbered) if name not in self._taken)
        self._taken.add(name)
        return name

    def numbers(self, before: float = float("inf")) -> dict[str, list[int]]:
        """The single values that are whole numbers, in the parts before that one."""
        found = {
            name: values_of(self.columns[name])
            for one, name in self.names.items()
            if one.part < before
        }
        return {name: values for name, values in found.items() if set(map(type, values)) == {int}}

    @cached_property
    def lists(self) -> list[list[Any]]:
        """Every list of the samples, whether it runs across or down."""
        parts, records = self.reading.shape.parts, self.reading.records
        flat = [
            i
            for i, part in enumerate(parts)
            if part.is_column or (part.form, part.rows) == (Form.ROW, None)
        ]
        return [[value for line in record[i] for value in line] for i in flat for record in records]

    def count(self, number: Count) -> Expr:
        factors: list[Expr] = [number.times] if number.times > 1 else []
        factors += [self.names[variable] for variable in number.variables]
        product = op("*", *factors) if factors[1:] else factors[0] if factors else None
        return number.plus if product is None else plus(product, number.plus)

    def constant(self, name: str, value: object, remark: str = "") -> str:
        self.constants.append(Constant((name := self.name(name.upper()),), (value,), remark))
        return name

    def ends(
        self, name: str, least: float | None, greatest: float | None, remark: str = ""
    ) -> list[str]:
        """The names of those that are given."""
        ends = {end: x for end, x in (("MIN", least), ("MAX", greatest)) if x is not None}
        names = [self.name(f"{name.upper()}_{end}") for end in ends]
        self.constants += [Constant(tuple(names), tuple(ends.values()), remark)] if names else []
        return names

    def bounds(self, name: str, low: float, high: float, values: Sequence[Any]) -> tuple[str, str]:
        least, greatest = self.ends(name, low, high, seen(values))
        return least, greatest

    def size(
        self, name: str, values: Sequence[int], least: int = 1, most: int | None = None
    ) -> Size:
        is_floor = values.count(min(values)) > 1 and min(values) < SMALL_SIZES[0] <= max(values)
        usual = min(values) if is_floor else LEAST_SIZE  # several samples stop at a true bound
        low = min(*values, max(least, 1 if self.is_bold else usual))
        high = min(SMALL_SIZES[1], max(SMALL_SIZES[0], 2 * max(values)))
        return Size(*self.bounds(name, low, max(*values, min(high, most or high)), values))

    def length(self, name: str, values: Sequence[int]) -> Size:
        """A size that the input does not state beforehand. It may come many times."""
        return replace(
            self.size(name, values), total=CELLS if self.reading.shape.cases is None else SUM
        )
