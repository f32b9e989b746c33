"""From samples to a Spec: the smallest shape that reads them, and the rules that they never break.

A careful guess stays close to the samples, so that its inputs are most likely legal. A bold one
has smaller sizes, larger values and fewer rules, and finds what the careful one hides.
"""

from dataclasses import replace

from submitkit.draft import guess_tables as tables
from submitkit.draft.evidence import CELLS, LEAST_SIZE, SUM, TOTALS, Column, Evidence, values_of
from submitkit.draft.guess_values import (
    Sizes,
    are_numbers,
    number,
    overridable,
    position,
    tied_length,
    value,
)
from submitkit.draft.invariants import Grid
from submitkit.draft.shape import Count, Form, Part, Reading, Table, Variable
from submitkit.draft.sizes import guess_sizes
from submitkit.draft.spec import (
    INDEX,
    Domain,
    Edges,
    Expr,
    Fixed,
    List,
    Row,
    Size,
    Spec,
    Value,
    Whole,
    op,
    plus,
    uses,
    walk,
)

MOST_CASES = 3
VARIETY = {1: 13, 2: 5}  # values for each number, if an input is only so many numbers


def guess(reading: Reading, is_bold: bool = False) -> Spec:
    known, parts = Evidence(reading, is_bold), list[tuple[str, ...]]()
    known.name(SUM), known.name(CELLS)
    arguments = {part: known.name(name.lower()) for part, name in (reading.arguments or {}).items()}
    _name_scalars(known, arguments)
    for index, part in enumerate(reading.shape.parts):
        if part.is_scalars:
            parts.append(tuple(name for one, name in known.names.items() if one.part == index))
        else:
            name, known.domains[name] = _table(known, part, index, arguments.get(index))
            parts.append((name,))
    passed = None if reading.arguments is None else tuple(arguments.values())
    values = _with_scalars(
        known, [name for name in known.names.values() if name in (passed or [name])]
    )
    cases = None if reading.shape.cases is None else _cases(known, values)
    # The sizes were guessed last, and go on top.
    sizes = uses(tuple(one for one in values if isinstance(one.domain, Size)))
    constants = sorted(known.constants, key=lambda one: sizes.isdisjoint(one.names))
    return Spec((*constants, *TOTALS), values, reading.shape, tuple(parts), cases, passed)


def _with_scalars(known: Evidence, names: list[str]) -> tuple[Value, ...]:
    """All the values. What the lists and the words depend on is a size."""
    words = [name for name in names if not are_numbers(known, known.columns[name])]
    rest = {
        **known.domains,
        **{name: value(known, name, known.columns[name], {}) for name in words},
    }
    sizes = [name for name in known.numbers() if name in uses(tuple(rest.values()))]
    others = tuple(Value(name, domain) for name, domain in rest.items() if name not in sizes)
    numbers = _numbers(known, [name for name in names if name not in (*sizes, *words)], sizes)
    return *guess_sizes(known, sizes, others), *numbers, *others


def _cases(known: Evidence, values: tuple[Value, ...]) -> Size:
    """No more of them than the sum of their least sizes allows."""
    counts = known.reading.case_counts
    ends = known.bounds("cases", 1, max(MOST_CASES, *counts), counts)
    for size in walk(values):
        if isinstance(size, Size) and size.total == SUM:
            return Size(*ends, SUM, size.low if isinstance(size.low, str) else 1)
    return Size(*ends)


def _name_scalars(known: Evidence, arguments: dict[int, str]) -> None:
    shape, records = known.reading.shape, known.reading.records
    counters = shape.counters()
    lines = [(index, part) for index, part in enumerate(shape.parts) if part.is_scalars]
    for variable in (
        Variable(index, field) for index, part in lines for field in range(part.width.plus)
    ):
        column = [(r, [variable.of(record)]) for r, record in enumerate(records)]
        is_size = variable in counters or not variable.part or not known.is_text
        wishes = (
            "stuw" if set(map(type, values_of(column))) != {int} else "nmkq" if is_size else "xyzp"
        )
        name = known.names[variable] = arguments.get(variable.part) or known.name(*wishes)
        known.columns[name] = column


def _numbers(known: Evidence, names: list[str], sizes: list[str]) -> tuple[Value, ...]:
    """The single numbers that count nothing. An amount, like a size, may be forbidden to be 1."""
    vertices = uses(tuple(one.vertex for one in known.domains.values() if isinstance(one, Edges)))
    is_evidence = not known.is_bold or len(known.reading.records) > 2
    bounds = {name: known.numbers()[name] for name in sizes if is_evidence or name in vertices}
    variety = 2 if sizes or known.domains else VARIETY.get(len(names), 2)
    domains: dict[str, Domain] = {}
    for name in names:
        column, least = known.columns[name], 1 if known.is_bold else LEAST_SIZE
        within, low = position(known, column, bounds), min(least, *values_of(column))
        if within and uses(within) & vertices:
            domains[name] = within
        elif within:
            within = overridable(known, name, within, column)
            if low > 1:
                within = Whole(
                    op("min", known.constant(f"{name}_min", low), within.high), within.high
                )
            domains[name] = within
        else:
            domains[name] = number(known, name, values_of(column), least, variety)
    return tables.in_order(known, domains, known.columns)


def _table(known: Evidence, part: Part, index: int, name: str | None) -> Value:
    found: list[Table] = [record[index] for record in known.reading.records]
    sizes, width = known.numbers(before=index), known.count(part.width)
    height = known.count(part.rows) if isinstance(part.rows, Count) else None
    is_down = part.is_column and known.is_text
    if is_down or (part.form is Form.ROW and part.rows is None):
        column = [(r, [one for line in table for one in line]) for r, table in enumerate(found)]
        return _list(known, name, column, height if is_down else width, sizes)
    if part.form in (Form.FIELDS, Form.COMMANDS):
        name = name or known.name("rows", "queries")
        return Value(name, tables.block(known, name, found, height, sizes))
    if part.form is Form.ROW and height is not None:
        name = name or known.name("grid")
        return Value(name, tables.grid(known, name, list(found), height, width))
    name = name or known.name("rows" if part.rows else "values")
    lines = [(r, line) for r, table in enumerate(found) for line in table]
    line = _line(known, name, part, lines, sizes)
    if part.rows is None:
        return Value(name, line)
    length = known.length(f"{name}_count", list(map(len, found))) if height is None else height
    return Value(name, List(line, length))


def _list(
    known: Evidence, name: str | None, column: Column, length: Expr | None, sizes: Sizes
) -> Value:
    """Down or across. Words that are all as long as some number says are a grid."""
    kinds = set(map(type, values_of(column)))
    is_words = kinds and (known.is_text or kinds == {str}) and not are_numbers(known, column)
    if is_words and length is not None and (width := tied_length(known, column)):
        name = name or known.name("grid")
        grids: list[Grid] = [list(map(str, rows)) for _, rows in column]
        return Value(name, tables.grid(known, name, grids, length, width))
    name = name or known.name("words" if is_words else "values")
    known.columns[name] = column
    return Value(name, tables.items(known, name, column, length, sizes))


def _line(known: Evidence, name: str, part: Part, lines: Column, sizes: Sizes) -> Domain:
    """One of those whose lengths differ."""
    if part.form is Form.TRIANGLE:
        return List(value(known, name, lines, {}), plus(INDEX, 1))
    lead = part.width.plus if part.form is Form.LISTED else 0
    column = [(r, line[lead : -1 if part.form is Form.ENDED else None]) for r, line in lines]
    length = known.count(part.width) if part.form is Form.ROW else None
    rest = tables.items(known, name, column, length, sizes) if lines else List(Fixed(0), 0)
    if part.form is Form.ENDED:
        return Row((Value("", rest), Value("", Fixed(part.width.plus))))
    if part.form is Form.LISTED:
        columns: list[Column] = [[(r, [line[i]]) for r, line in lines] for i in range(lead - 1)]
        before = tables.fields(known, columns, sizes).fields
        return Row((*before, Value("", replace(rest, is_counted=True))))
    return rest
