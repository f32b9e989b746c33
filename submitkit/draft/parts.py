"""The statements that draw one input, or one test case: the sizes first, then all the rest."""

from submitkit.draft.blocks import draw_block
from submitkit.draft.fields import FIELD_NAMES, assignments, draw_fields
from submitkit.draft.lists import draw_grid, draw_list
from submitkit.draft.numbers import Column
from submitkit.draft.shape import Count, Form, Part, Table, Until, Variable
from submitkit.draft.sheet import Sheet, literal
from submitkit.draft.values import is_digit_string, tied_length, value

VARIETY = {1: 13, 2: 5}  # values for each number, if an input is only so many numbers


def draw_parts(sheet: Sheet) -> tuple[list[str], list[str]]:
    """The statements, and for each part how it is passed on: as lines, or as an argument."""
    parts, statements = sheet.reading.shape.parts, list[str]()
    singles = [i for i, part in enumerate(parts) if part.form is Form.FIELDS and part.rows is None]
    results: dict[int, str] = {}
    for index, part in enumerate(parts):  # first, since they show which variables are sizes
        if index not in singles:
            lines, results[index] = _table(sheet, index, part)
            statements += lines
    words = _scalars(sheet, singles, are_numbers=False)
    numbers = _scalars(sheet, singles, are_numbers=True)
    for index in singles:
        names = (sheet.name_of(Variable(index, field)) for field in range(parts[index].width.plus))
        results[index] = f"[{', '.join(names)}]"
    return [*_sizes(sheet), *numbers, *statements, *words], [results[i] for i in range(len(parts))]


def _scalars(sheet: Sheet, singles: list[int], are_numbers: bool) -> list[str]:
    """Words are drawn on their own, since a word's length can make a number a size."""
    parts, columns = sheet.reading.shape.parts, dict[Variable, Column]()
    for index in singles:
        for variable in (Variable(index, field) for field in range(parts[index].width.plus)):
            column = [(r, [variable.of(record)]) for r, record in enumerate(sheet.records)]
            is_number = variable in sheet.variables and variable not in sheet.digit_strings
            if variable not in sheet.sizes and is_digit_string(sheet, column):
                sheet.digit_strings.add(variable)
                is_number = False
            if variable not in sheet.sizes and is_number == are_numbers:
                columns[variable] = column
    span = VARIETY.get(len(columns), 2) if len(singles) == len(parts) and not sheet.sizes else 2
    is_evidence = not sheet.is_bold or len(sheet.records) > 2
    bounds = [one for one in sheet.sizes if is_evidence or one in sheet.vertices]
    named = {sheet.name_of(variable): column for variable, column in columns.items()}
    return assignments(draw_fields(sheet, named, bounds, span))


def _sizes(sheet: Sheet) -> list[str]:
    statements, others, sheet.constants = [], sheet.constants, []  # their bounds go on top
    for variable in sorted(sheet.sizes, key=lambda one: (one in sheet.caps, one)):
        name, seen = sheet.name_of(variable), sheet.variables[variable]
        low, high = sheet.size_range(seen)
        if variable in sheet.caps:  # such as edges, of which a graph may have more than vertices
            high = max(high, 12 if variable in sheet.floors else 0)
        high = min(high, sheet.most[variable])
        first, last = sheet.bounds(name, max(min(low, high), sheet.least[variable]), high, seen)
        caps = [last, *dict.fromkeys(sheet.caps.get(variable, ()))]
        last = f"min({', '.join(caps)})" if len(caps) > 1 else last
        if floor := sheet.floors.get(variable):
            first, last = f"max({first}, {floor})", f"max({floor}, {last})"
        statements.append(f"{name} = count({first}, {last})")
    sheet.constants += others
    return statements


def _table(sheet: Sheet, index: int, part: Part) -> tuple[list[str], str]:
    tables = [record[index] for record in sheet.records]
    column: Column = [(r, line) for r, table in enumerate(tables) for line in table]
    is_function = sheet.reading.arguments is not None
    bounds = [v for v in sheet.variables if v.part < index]
    rows = part.rows if isinstance(part.rows, Count) else None
    is_flat = part.form is Form.FIELDS and part.width.plus == 1 and not is_function
    if is_flat or (part.form is Form.ROW and part.rows is None):  # one list, down or across
        column = [(r, [one for line in table for one in line]) for r, table in enumerate(tables)]
        statements, name = _list(sheet, index, column, rows if is_flat else part.width, bounds)
        result = f"*zip({name})" if is_flat else name
    elif part.form in (Form.FIELDS, Form.COMMANDS):
        name = sheet.arguments.get(index) or sheet.name("rows", "queries")
        statements, result = draw_block(sheet, name, tables, rows, bounds), f"*{name}"
    elif part.form is Form.ROW and rows:
        name = sheet.arguments.get(index) or sheet.name("grid")
        statements, result = draw_grid(sheet, name, list(tables), rows, part.width), f"*{name}"
    else:
        name = sheet.arguments.get(index) or sheet.name("values" if part.rows is None else "rows")
        statements = _uneven(sheet, name, part, tables, bounds)
        result = name if part.rows is None else f"*{name}"
    if isinstance(part.rows, Until) and part.rows.terminator:
        end = literal(part.rows.terminator)
        result = f"*(row for row in {result[1:]} if list(row) != {end}), {end}"
    return statements, result


def _list(
    sheet: Sheet, index: int, column: Column, count: Count | None, bounds: list[Variable]
) -> tuple[list[str], str]:
    kinds = {type(one) for _, items in column for one in items}
    is_text = kinds == {str} or is_digit_string(sheet, column)
    tied = tied_length(sheet, column) if is_text else None
    name = sheet.arguments.get(index) or sheet.name(
        "grid" if tied else "words" if is_text else "values"
    )
    if tied and count:
        grids = [[str(one) for one in items] for _, items in column]
        statements = draw_grid(sheet, name, list(grids), count, Count((tied,)))
        return [*statements, f'{name} = ["".join(row) for row in {name}]'], name
    statement = f"{name} = {draw_list(sheet, name, column, count, bounds)}"
    if kinds == {str} and all(items for _, items in column):
        sheet.word_lists[name] = [set(items) for _, items in column]
        for variable in count.variables if count else ():
            sheet.size(variable, 1 - min(0, count.plus if count else 0))
    return [statement], name


def _uneven(
    sheet: Sheet, name: str, part: Part, tables: list[Table], bounds: list[Variable]
) -> list[str]:
    """Lines whose lengths differ."""
    lines = [(r, line) for r, table in enumerate(tables) for line in table]
    lead = part.width.plus if part.form is Form.LISTED else 0
    column = [(r, line[lead : -1 if part.form is Form.ENDED else None]) for r, line in lines]
    if part.form is Form.TRIANGLE:
        items = f"[{value(sheet, name, column, []).code} for _ in range(i + 1)]"
    else:
        items = draw_list(
            sheet, name, column, part.width if part.form is Form.ROW else None, bounds
        )
    body, line = [], items
    if part.form is Form.ENDED:
        line = f"[*{items}, {part.width.plus}]"
    elif part.form is Form.LISTED:
        fields = [[(r, [line[i]]) for r, line in lines] for i in range(lead - 1)]
        codes = [value(sheet, sheet.name(*FIELD_NAMES), one, bounds).code for one in fields]
        body, line = [f"row = {items}"], f"[{', '.join([*codes, 'len(row)', '*row'])}]"
    if part.rows is None:
        return [*body, f"{name} = {line}"]
    heights = list(map(len, tables))
    is_counted = isinstance(part.rows, Count)
    height = sheet.spelled(part.rows) if isinstance(part.rows, Count) else ""
    height = height if is_counted else sheet.length(f"{name}_count", heights)
    loop = f"for {'i' if part.form is Form.TRIANGLE else '_'} in range({height})"
    if not body:
        return [f"{name} = [{line} {loop}]"]
    return [f"{name} = []", f"{loop}:", f"    {body[0]}", f"    {name}.append({line})"]
