"""How to draw a block of lines of fields: records, weighted edges, commands."""

import math
import re
from itertools import combinations

from submitkit.draft import invariants as keep
from submitkit.draft.fields import FIELD_NAMES, are_numbers, assignments, draw_fields
from submitkit.draft.graphs import draw_edges
from submitkit.draft.lists import draw_list
from submitkit.draft.numbers import (
    Column,
    Draw,
    values_of,
)
from submitkit.draft.shape import Count, Table, Variable
from submitkit.draft.sheet import Sheet, literal


def columns_of(tables: list[Table]) -> list[Column]:
    width = max((len(line) for table in tables for line in table), default=0)
    return [
        [(r, [line[i] for line in table]) for r, table in enumerate(tables)] for i in range(width)
    ]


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
    numbers = [values_of(column) for column in columns if are_numbers(sheet, column)]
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
