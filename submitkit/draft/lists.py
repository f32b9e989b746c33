"""How to draw a list or a grid of values of one kind."""

from collections.abc import Callable

from submitkit.draft import invariants as keep
from submitkit.draft.numbers import Column, is_dense, values_of
from submitkit.draft.shape import Count, Variable
from submitkit.draft.sheet import Sheet, literal
from submitkit.draft.values import value


def draw_list(
    sheet: Sheet, name: str, column: Column, count: Count | None, bounds: list[Variable]
) -> str:
    """An expression. Without a count, it draws the length too."""
    lists = [items for _, items in column]

    def holds(invariant: Callable[[keep.Items], bool]) -> bool:
        # Short lists are evidence together, if every list of the input is alike in this.
        together = keep.support(invariant, sheet.lists)
        return bool(keep.support(invariant, lists)) and (
            max(together, keep.support(invariant, lists)) >= sheet.evidence
        )

    own = count.variables if count else ()
    if count and count == Count(own, plus=-1) and keep.support(keep.parents, lists) >= 3:
        sheet.keep(name, "the parents of 2, 3, … in a tree")
        return f"[rng.randint(1, i) for i in range(1, {sheet.size(own[0], 1)})]"
    rising, falling, is_distinct = (
        holds(keep.ascending),
        holds(keep.descending),
        holds(keep.distinct),
    )
    is_permutation = all(set(items) == set(range(1, len(items) + 1)) for items in lists)
    is_permutation &= not rising and keep.support(keep.distinct, lists) >= 5
    if not is_permutation and (rising or len(values_of(column)) < sheet.evidence):
        bounds = [variable for variable in bounds if variable not in own]  # 1 2 3 is no evidence
    item = value(sheet, name, column, bounds)
    most: int | str | None = None
    if is_distinct and item.by and count:
        size = sheet.name_of(item.by)
        is_distinct = count in (Count(own), Count(own, plus=-1)) and own == (item.by,)
        is_distinct = is_distinct or sheet.cap(count, item.by, size)
    elif is_distinct and item.by:
        most = sheet.name_of(item.by)
    elif is_distinct:
        most = item.variety
        is_distinct = most >= 3 and (count is None or sheet.limit(count, most))
    is_distinct |= is_permutation and item.by is not None and count == Count((item.by,))
    sheet.keep(name, f"at most {item.high}", item.by is not None)
    sheet.keep(name, "all different", is_distinct)
    sheet.keep(name, "sorted", rising or falling)
    lengths = list(map(len, lists))
    most = most if is_distinct else None
    length = sheet.spelled(count) if count else sheet.length(f"{name}_len", lengths, most)
    if is_distinct and item.low:
        code = f"rng.sample({item.range}, {length})"
    elif is_distinct:
        code = f"{sheet.use('unique')}({length}, lambda: {item.code})"
    else:
        code = f"[{item.code} for _ in range({length})]"
    return f"sorted({code})" if rising else f"sorted({code}, reverse=True)" if falling else code


def draw_grid(
    sheet: Sheet, name: str, grids: list[keep.Grid], rows: Count, columns: Count
) -> list[str]:
    """Statements. `grids` has one for each record."""
    filled = [grid for grid in grids if grid and grid[0]]
    cells = [cell for grid in filled for row in grid for cell in row]
    height, width = sheet.spelled(rows), sheet.spelled(columns)
    is_large = len(cells) >= 9 and len(set(cells)) > 1
    is_evidence = is_dense(cells) and (len(filled) > 2 or len(cells) >= 12 and len(set(cells)) <= 6)
    marks = set.intersection(*map(keep.once, filled)) if is_evidence else set()
    marks = marks if len(marks) <= 3 and marks != set(cells) else set()
    walls = set().union(*map(keep.border, filled))
    has_wall = len(walls) == 1 and is_large and len(cells) > 9
    corner = set().union(*map(keep.diagonal, filled))
    has_diagonal = rows == columns and is_large and len(corner) == 1 and not has_wall
    plain = [
        (r, [c for row in grid for c in row if c not in marks]) for r, grid in enumerate(grids)
    ]
    if has_diagonal:  # its value may be legal there alone
        plain = [
            (r, [c for i, row in enumerate(grid) for j, c in enumerate(row) if i != j])
            for r, grid in enumerate(grids)
        ]
    item = value(sheet, name, plain, [])
    lines = [f"{name} = [[{item.code} for _ in range({width})] for _ in range({height})]"]
    places = f"for i in range({height}) for j in range({width})"
    if rows == columns and is_large and all(map(keep.symmetric, filled)):
        sheet.keep(name, "symmetric")
        lines += [f"for i in range({height}):", "    for j in range(i):"]
        lines += [f"        {name}[i][j] = {name}[j][i]"]
    sheet.keep(name, "a constant diagonal", has_diagonal)
    sheet.keep(name, "a constant border", has_wall)
    sheet.keep(name, "each mark once", bool(marks))
    if has_diagonal:
        lines += [f"for i in range({height}):", f"    {name}[i][i] = {literal(corner.pop())}"]
    if has_wall:
        wall, places = (
            literal(walls.pop()),
            f"for i in range(1, {height} - 1) for j in range(1, {width} - 1)",
        )
        lines += [f"for row in {name}:", f"    row[0] = row[-1] = {wall}"]
        lines += [f"{name}[0] = {name}[-1] = [{wall}] * len({name}[0])"]
    room = (2 if len(marks) > 1 else 1) + (2 if has_wall else 0)
    for side in rows, columns:
        for variable in side.variables:
            sheet.sides.append(variable)
            sheet.size(variable, room - min(0, side.plus))
    if marks:
        constant = sheet.constant(f"{name}_marks", sorted(marks, key=repr))
        lines += [f"cells = [(i, j) {places}]"]
        lines += [f"for mark, (i, j) in zip({constant}, rng.sample(cells, {len(marks)})):"]
        lines += [f"    {name}[i][j] = mark"]
    return lines
