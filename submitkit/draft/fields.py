"""How to draw a line of fields, or a block of such lines: pairs in order, edges, commands."""

import math
import re
from itertools import combinations

from submitkit.draft import invariants as keep
from submitkit.draft.graphs import draw_edges
from submitkit.draft.lists import draw_list
from submitkit.draft.numbers import (
    Column,
    Draw,
    between,
    bound_of,
    number,
    number_range,
    values_of,
)
from submitkit.draft.shape import Count, Table, Variable
from submitkit.draft.sheet import Sheet, literal
from submitkit.draft.values import is_digit_string, value

FIELD_NAMES = "abcdefgh"


def columns_of(tables: list[Table]) -> list[Column]:
    width = max((len(line) for table in tables for line in table), default=0)
    return [
        [(r, [line[i] for line in table]) for r, table in enumerate(tables)] for i in range(width)
    ]


def draw_fields(
    sheet: Sheet, columns: dict[str, Column], bounds: list[Variable], span: int = 0
) -> dict[str, Draw]:
    """By name, in the order of drawing. Numbers outside a block get at least `span` values."""
    draws: dict[str, Draw] = {}
    numbers = [name for name, column in columns.items() if _are_numbers(sheet, column)]
    for first, second in _candidate_pairs(numbers):
        if not {first, second} & draws.keys():
            draws |= _pair(sheet, {name: columns[name] for name in (first, second)}, bounds, span)
    for name, column in columns.items():
        if name in numbers and span and name not in draws:
            draws[name] = _within(sheet, name, column, bounds) or _lone(sheet, name, column, span)
        elif name not in draws:
            draws[name] = value(sheet, name, column, bounds)
    return draws


def _are_numbers(sheet: Sheet, column: Column) -> bool:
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


def draw_block(
    sheet: Sheet, name: str, tables: list[Table], rows: Count | None, bounds: list[Variable]
) -> list[str]:
    """Statements that leave a list of lines in `name`. Without a count, they draw one."""
    if _are_commands(tables):
        return _commands(sheet, name, tables, _height(sheet, name, tables, rows), bounds)
    columns = columns_of(tables)
    names = [sheet.name(*FIELD_NAMES) for _ in columns]
    fields, listing = dict(zip(names, columns)), ", ".join(names)
    before = draw_edges(sheet, name, columns[:2], rows, bounds) if columns[1:] and rows else []
    if before and len(columns) == 2:
        return before
    if before:  # edges with weights
        pairs, draws = sheet.name("pairs"), draw_fields(sheet, dict(list(fields.items())[2:]), [])
        before = [re.sub(rf"\b{name}\b", pairs, statement) for statement in before]
        loop = f"for {names[0]}, {names[1]} in {pairs}:"
    elif rows and _has_own_columns(sheet, columns):
        lists = [f"{one} = {draw_list(sheet, one, c, rows, bounds)}" for one, c in fields.items()]
        return [*lists, f"{name} = list(zip({listing}))"]
    else:
        draws, height = draw_fields(sheet, fields, bounds), _height(sheet, name, tables, rows)
        if not any(draw.low.partition(" ")[0] in names for draw in draws.values()):
            return _independent(sheet, name, tables, rows, height, draws)
        loop = f"for _ in range({height}):"
    body = [*assignments(draws), f"{name}.append([{listing}])"]
    return [*before, f"{name} = []", loop, *(f"    {one}" for one in body)]


def _height(sheet: Sheet, name: str, tables: list[Table], rows: Count | None) -> str:
    return sheet.spelled(rows) if rows else sheet.length(f"{name}_len", list(map(len, tables)))


def _has_own_columns(sheet: Sheet, columns: list[Column]) -> bool:
    """Whether some column is distinct, and no two are in order along the lines."""
    numbers = [values_of(column) for column in columns if _are_numbers(sheet, column)]
    for a, b in combinations(numbers, 2):
        if 2 * len(a) >= sheet.evidence and any(
            keep.ordered(list(zip(*two))) for two in [(a, b), (b, a)]
        ):
            return False
    lists = ([items for _, items in column] for column in columns)
    return max(keep.support(keep.distinct, one) for one in lists) >= sheet.evidence


def _independent(
    sheet: Sheet,
    name: str,
    tables: list[Table],
    rows: Count | None,
    height: str,
    draws: dict[str, Draw],
) -> list[str]:
    """For lines whose fields do not depend on each other."""
    line = sheet.name("draw_line")
    statements = [f"def {line}():", *(f"    {one}" for one in assignments(draws))]
    statements += [f"    return {', '.join(draws)}{'' if len(draws) > 1 else ','}", ""]
    variety = math.prod(draw.variety for draw in draws.values())
    is_distinct = len(draws) * keep.support(keep.distinct, tables) >= 2 * sheet.evidence
    codes = ", ".join(draw.code for draw in draws.values())
    if is_distinct and rows and variety >= 3 and sheet.limit(rows, variety):
        sheet.keep(name, "all different")
        statements.append(f"{name} = {sheet.use('unique')}({height}, {line})")
    elif len(codes) > 60:
        statements.append(f"{name} = [{line}() for _ in range({height})]")
    else:
        statements = [f"{name} = [[{codes}] for _ in range({height})]"]
    if (
        keep.support(keep.ascending, [[one[0] for one in table] for table in tables])
        >= sheet.evidence
    ):
        sheet.keep(name, "sorted")
        statements.append(f"{name}.sort(key=lambda row: row[0])")
    return statements


def _are_commands(tables: list[Table]) -> bool:
    lines = [line for table in tables for line in table]
    firsts = {line[0] for line in lines}
    if len(set(map(len, lines))) > 1:
        return True
    is_word = all(type(first) is str and first.isalpha() for first in firsts)
    is_code = firsts in ({0, 1}, {1, 2}) and len(lines[0]) > 2 and len(lines) >= 4
    is_code = is_code and not all(keep.simple([(x[0], x[1]) for x in one]) for one in tables)
    return is_code or (is_word and 1 < len(firsts) <= min(4, len(lines) // 2))


def _commands(
    sheet: Sheet, name: str, tables: list[Table], height: str, bounds: list[Variable]
) -> list[str]:
    verbs = list(dict.fromkeys(line[0] for table in tables for line in table))
    verb = sheet.name("command")
    lines = [
        f"{name} = []",
        f"for _ in range({height}):",
        f"    {verb} = rng.choice({literal(verbs)})",
    ]
    for one in verbs:
        columns = columns_of([tuple(x[1:] for x in table if x[0] == one) for table in tables])
        if columns:
            fields = {sheet.name(*FIELD_NAMES): column for column in columns}
            body = assignments(draw_fields(sheet, fields, bounds))
            body.append(f"{name}.append([{verb}, {', '.join(fields)}])")
            lines.append(f"    {'elif' if len(lines) > 3 else 'if'} {verb} == {literal(one)}:")
            lines += [f"        {statement}" for statement in body]
    if any(len(line) == 1 for table in tables for line in table):
        lines += ["    else:", f"        {name}.append([{verb}])"]
    return lines
