"""How to draw a line of fields, among them pairs that are in order or that differ."""

from submitkit.draft import invariants as keep
from submitkit.draft.numbers import (
    Column,
    Draw,
    between,
    bound_of,
    number,
    number_range,
    values_of,
)
from submitkit.draft.shape import Variable
from submitkit.draft.sheet import Sheet
from submitkit.draft.values import is_digit_string, value

FIELD_NAMES = "abcdefgh"


def draw_fields(
    sheet: Sheet, columns: dict[str, Column], bounds: list[Variable], span: int = 0
) -> dict[str, Draw]:
    """By name, in the order of drawing. Numbers outside a block get at least `span` values."""
    draws: dict[str, Draw] = {}
    numbers = [name for name, column in columns.items() if are_numbers(sheet, column)]
    for first, second in _candidate_pairs(numbers):
        if not {first, second} & draws.keys():
            draws |= _pair(sheet, {name: columns[name] for name in (first, second)}, bounds, span)
    for name, column in columns.items():
        if name in numbers and span and name not in draws:
            draws[name] = _within(sheet, name, column, bounds) or _lone(sheet, name, column, span)
        elif name not in draws:
            draws[name] = value(sheet, name, column, bounds)
    return draws


def are_numbers(sheet: Sheet, column: Column) -> bool:
    return set(map(type, values_of(column))) == {int} and not is_digit_string(sheet, column)


def _candidate_pairs(names: list[str]) -> list[tuple[str, str]]:
    """Neighbours; but of four numbers first x1 with x2, and y1 with y2."""
    gaps = [2, 1] if len(names) == 4 else [1]
    return [(names[i], names[i + gap]) for gap in gaps for i in range(len(names) - gap)]


def _within(sheet: Sheet, name: str, column: Column, bounds: list[Variable]) -> Draw | None:
    """A position may be anywhere; an amount, like a size, starts near the least that was seen."""
    draw, values = bound_of(sheet, column, bounds), values_of(column)
    low, _ = number_range(sheet, values, is_lone=True)
    if draw is None or draw.by is None or draw.by in sheet.vertices or low <= 1:
        return draw
    return between(f"min({sheet.constant(f'{name}_min', low)}, {draw.high})", draw.high)


def _lone(
    sheet: Sheet, name: str, column: Column, span: int, least_high: int | None = None
) -> Draw:
    values = values_of(column)
    low, high = number_range(sheet, values, is_lone=bool(span))
    high = max(high, low + span - 1, high if least_high is None else least_high)
    return number(sheet, name, values, (low, high))


def _pair(
    sheet: Sheet, two: dict[str, Column], bounds: list[Variable], span: int
) -> dict[str, Draw]:
    """Two numbers that are always in one order, or that are two different positions."""
    (first, a), (second, b) = two.items()
    pairs = list(dict.fromkeys(zip(values_of(a), values_of(b))))
    if not keep.ordered(pairs):
        (second, b), (first, a) = two.items()
        pairs = [(y, x) for x, y in pairs]
    is_ordered = keep.ordered(pairs) and 2 * len(pairs) >= sheet.evidence
    gap = 1 if keep.no_loops(pairs) else 0
    known = bounds if is_ordered else [one for one in bounds if one in sheet.vertices and span]
    shared = bound_of(sheet, [*a, *b], known) if is_ordered or gap else None
    if shared and shared.by:
        sheet.size(shared.by, 1 + gap)
        if not is_ordered:
            return {first: Draw(f"rng.sample({shared.range}, 2)"), second: Draw("")}
        small, high = between(shared.low, shared.high + (" - 1" if gap else "")), shared.high
    elif is_ordered and any(x < y for x, y in pairs) and not bound_of(sheet, a, bounds):
        small = _lone(sheet, first, a, span)
        low, _ = number_range(sheet, values_of(a), is_lone=bool(span))
        high = _lone(sheet, second, b, span, low + small.variety - 1 + gap).high
    else:
        return {}
    sheet.keep(first, f"{'below' if gap else 'at most'} {second}")
    return {first: small, second: between(f"{first} + 1" if gap else first, high)}


def assignments(draws: dict[str, Draw]) -> list[str]:
    """A draw without code is the second of two values that the one before it gives."""
    lines: list[str] = []
    for name, draw in draws.items():
        if draw.code:
            lines.append(f"{name} = {draw.code}")
        else:
            lines[-1] = lines[-1].replace(" = ", f", {name} = ", 1)
    return lines
