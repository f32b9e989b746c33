"""How to draw one whole number: within a size, or within bounds a little past those seen."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from submitkit.draft.shape import Variable
from submitkit.draft.sheet import Sheet

Column = Sequence[tuple[int, Sequence[Any]]]  # lists of values, each with the index of its record
LARGEST_BOUND = 1000  # a variable past this in the samples is no size


class Draw(NamedTuple):
    code: str
    variety: int = 1  # at least this many different values come of it
    low: str = ""  # for a range of whole numbers, its ends
    high: str = ""
    by: Variable | None = None  # the size that bounds it

    @property
    def range(self) -> str:
        stop = self.high[:-4] if self.high.endswith(" - 1") else f"{self.high} + 1"
        return f"range({stop})" if self.low == "0" else f"range({self.low}, {stop})"


def between(low: str, high: str, variety: int = 1, by: Variable | None = None) -> Draw:
    return Draw(f"rng.randint({low}, {high})", variety, low, high, by)


def values_of(column: Column) -> list[Any]:
    return [value for _, values in column for value in values]


def bound_of(sheet: Sheet, column: Column, candidates: list[Variable]) -> Draw | None:
    """Within 1..n or 0..n - 1, for the size n that fits most tightly."""
    values = values_of(column)
    if not values or any(type(value) is not int or value < 0 for value in values):
        return None
    first = min(1, *values)
    tops = [(record, max(items)) for record, items in column if items]
    options = []
    for variable in candidates:
        sizes = sheet.variables[variable]
        slack = [sizes[record] - top for record, top in tops]
        is_tight = any(2 * top >= sizes[record] and top > 1 for record, top in tops)
        is_size = min(sizes) >= 1 and max(sizes) <= LARGEST_BOUND
        if is_size and min(slack) >= 0 and (is_tight or (len(values) == len(tops) and any(values))):
            start = sheet.vertices.get(variable, first)
            is_from_zero = min(start, first) == 0 and min(slack) > 0
            is_new = variable not in sheet.vertices
            options.append((is_new, sum(slack) - len(slack) * is_from_zero, variable, is_from_zero))
    if not options:
        return None
    *_, variable, is_from_zero = min(options)
    name = sheet.size(variable, 1)
    if variable in sheet.sides and set(sheet.sides) <= {option[2] for option in options}:
        # The samples do not tell whether it is a row or a column.
        sides = list(dict.fromkeys(map(sheet.name_of, sheet.sides)))
        name = f"min({', '.join(sides)})" if len(sides) > 1 else name
    low, high = ("0", f"{name} - 1") if is_from_zero else (str(first), name)
    return between(low, high, by=None if name.startswith("min(") else variable)


def is_dense(values: list[Any]) -> bool:
    """A few values that come again and again are all that there are."""
    return len(values) >= 3 * len(set(values)) and len(set(values)) <= 12


def number_range(sheet: Sheet, values: list[int], is_lone: bool = False) -> tuple[int, int]:
    low, high = min(values), max(values)
    is_band = low > 2 * (high - low) > 0 and low >= 100  # years, say
    if (is_dense(values) and low < high) or is_band:
        return low, high
    if low > 0:
        low = min(low, 3 if is_lone and not sheet.is_bold else 1)
    else:
        low = -_past(sheet, -low) if low else 0
    return low, max(_past(sheet, high) if high > 0 else high, low + 1)


def _past(sheet: Sheet, seen: int) -> int:
    """The next round number, since limits are round; for a bold draft, one digit more."""
    if sheet.is_bold:
        return int(10 ** len(str(10 * seen - 1))) if seen < 10**8 else seen
    if seen <= 5 or set(str(seen)) == {"9"} and seen > 9 or seen > 10**9:
        return seen
    unit = int(10 ** max(1, len(str(seen)) - 1))
    return -(-seen // unit) * unit


def number(sheet: Sheet, name: str, values: list[int], span: tuple[int, int] | None = None) -> Draw:
    kinds = sorted(set(values))
    has_gaps = 1 < len(kinds) <= min(4, kinds[-1] - kinds[0], len(values) // 3)
    if has_gaps and span is None:
        return Draw(f"rng.choice({sheet.constant(f'{name}_values', kinds)})", len(kinds))
    low, high = span or number_range(sheet, values)
    first, last = sheet.bounds(name, low, high, values)
    return between(first, last, high - low + 1)
