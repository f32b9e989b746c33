"""Guessing the domain of many values: fields, a list, a block of lines, a graph, a grid."""

from collections.abc import Callable
from dataclasses import replace

from submitkit.draft import invariants as keep
from submitkit.draft.evidence import Column, Evidence, values_of
from submitkit.draft.guess_values import (
    ALPHABET,
    Sizes,
    are_numbers,
    is_dense,
    just,
    letters,
    overridable,
    position,
    value,
)
from submitkit.draft.shape import Table
from submitkit.draft.spec import (
    Commands,
    Domain,
    Edges,
    Expr,
    Fixed,
    Grid,
    List,
    Row,
    Rule,
    Value,
    Whole,
    names_in,
    op,
    plus,
    uses,
)

FIELD_NAMES = "abcdefgh"
ORDERS = {Rule.RISING: keep.ascending, Rule.FALLING: keep.descending}
SURPRISING = 5  # items in a permutation or a rooted tree are beyond chance, even for a bold draft
GRID_CELLS = 9  # fewer show no rule
MOST_MARKS = 3


def columns_of(tables: list[Table]) -> list[Column]:
    width = max((len(line) for table in tables for line in table), default=0)
    return [
        [(r, [line[i] for line in table]) for r, table in enumerate(tables)] for i in range(width)
    ]


def fields(known: Evidence, columns: list[Column], sizes: Sizes) -> Row:
    named = {known.name(*FIELD_NAMES): column for column in columns}
    domains = {name: value(known, name, column, sizes) for name, column in named.items()}
    return Row(in_order(known, domains, named))


def in_order(
    known: Evidence, domains: dict[str, Domain], columns: dict[str, Column]
) -> tuple[Value, ...]:
    """With any two numbers tied that are always in one order: neighbours, or x1 and x2 of four."""
    tied, names = dict(domains), [name for name in domains if isinstance(domains[name], Whole)]
    gaps = (2, 1) if len(names) == 4 else (1,)
    for a, b in (pair for gap in gaps for pair in zip(names, names[gap:])):
        first, second = tied[a], tied[b]
        pairs = list(dict.fromkeys(zip(values_of(columns[a]), values_of(columns[b]))))
        is_telling = 2 * len(pairs) >= known.enough and any(x != y for x, y in pairs)
        if is_telling and (first, second) == (domains[a], domains[b]):
            assert isinstance(first, Whole) and isinstance(second, Whole)
            tied[a], tied[b] = _tie(known, a, first, second, pairs)
    return tuple(map(Value._make, tied.items()))


def _tie(
    known: Evidence, name: str, first: Whole, second: Whole, pairs: list[tuple[int, int]]
) -> tuple[Whole, Whole]:
    numbers = known.numbers()
    first_sizes, second_sizes = (uses(one) & numbers.keys() for one in (first, second))
    # With a size of 1, no two positions differ.
    gap = int(keep.no_loops(pairs) and all(min(numbers[size]) > 1 for size in second_sizes))
    if keep.ordered(pairs) and (not first_sizes or first.low == second.low):
        if second_sizes and not first_sizes:  # then it is a position too
            first = Whole(min(int(second.low != 0), *(x for x, _ in pairs)), second.high)
        high = plus(second.high, -gap)
        high = high if first.high == second.high else op("min", first.high, high)
        return Whole(first.low, high), Whole(plus(name, gap), second.high)
    if all(x >= y for x, y in pairs) and not first_sizes | second_sizes:
        low, high = (
            op("max", first.low, plus(second.low, gap)),
            op("min", second.high, plus(name, -gap)),
        )
        return Whole(low, first.high), Whole(second.low, high)
    return first, second


def items(known: Evidence, name: str, column: Column, length: Expr | None, sizes: Sizes) -> List:
    """Without a length, it has one of its own."""
    lists, own = _comparable(known, column), names_in(length or 0)

    def holds(invariant: Callable[[keep.Items], bool]) -> bool:
        # Short lists are evidence together, if every list of the input is alike in this.
        alone = keep.support(invariant, lists)
        return alone > 0 and max(alone, keep.support(invariant, known.lists)) >= known.enough

    if own and length == plus(own[0], -1) and keep.support(keep.parents, lists) >= SURPRISING - 2:
        return List(Whole(1, length), length, (Rule.PARENTS,))
    rules = [rule for rule, invariant in ORDERS.items() if holds(invariant)][:1]
    is_permutation = all(set(one) == set(range(1, len(one) + 1)) for one in lists)
    is_permutation &= not rules and keep.support(keep.distinct, lists) >= SURPRISING
    if not is_permutation and (rules or len(values_of(column)) < known.enough):
        sizes = {
            size: counts for size, counts in sizes.items() if size not in own
        }  # 1 2 3 is no evidence
    item = value(known, name, column, sizes)
    rules += [Rule.DISTINCT] if is_permutation or holds(keep.distinct) else []
    if isinstance(item, Whole) and uses(item) & sizes.keys() and not is_permutation:
        item = overridable(known, name, item, column)
    if length is not None:
        return List(item, length, tuple(rules))
    size = known.length(f"{name}_len", list(map(len, lists)))
    if Rule.DISTINCT in rules and isinstance(item, Whole) and uses(item) & sizes.keys():
        size = replace(
            size, high=op("min", size.high, item.high if item.low else plus(item.high, 1))
        )
    return List(item, size, tuple(rules))


def block(
    known: Evidence, name: str, tables: list[Table], length: Expr | None, sizes: Sizes
) -> Domain:
    """Lines of fields."""
    lines, columns = [line for table in tables for line in table], []
    if not _are_commands(tables):
        columns = columns_of(tables)
    if columns[1:] and length is not None and (graph := _edges(known, columns, length, sizes)):
        return graph
    height = known.length(f"{name}_len", list(map(len, tables))) if length is None else length
    if lines and not columns:
        verbs = dict.fromkeys(line[0] for line in lines)
        rests = (
            [tuple(x[1:] for x in table if x[0] == verb) for table in tables] for verb in verbs
        )
        rows = (fields(known, columns_of(rest), sizes) for rest in rests)
        return List(Commands(tuple(zip(verbs, rows))), height)
    row, lists = fields(known, columns, sizes), [_comparable(known, column) for column in columns]
    # Positions repeat once there are more lines than the size, so no rule is kept on them.
    is_free = not uses(row) & {*sizes, *(field.name for field in row.fields)}
    keys = tuple(
        (i,) for i, one in enumerate(lists) if keep.support(keep.distinct, one) >= known.enough
    )
    is_distinct = keys or len(columns) * keep.support(keep.distinct, tables) >= 2 * known.enough
    rules = [Rule.DISTINCT] if is_distinct and is_free else []
    rules += (
        [Rule.RISING] if lists and keep.support(keep.ascending, lists[0]) >= known.enough else []
    )
    return List(row, height, tuple(rules), keys if is_free else ())


def _comparable(known: Evidence, column: Column) -> list[keep.Items]:
    """Its lists, with digits that are a word as text."""
    are_digits = all(str(one).isdecimal() for one in values_of(column))
    is_word = known.is_text and are_digits and not are_numbers(known, column)
    return [list(map(str, one)) if is_word else one for _, one in column]


def _are_commands(tables: list[Table]) -> bool:
    lines = [line for table in tables for line in table]
    if len(set(map(len, lines))) != 1:
        return bool(lines)
    firsts = {line[0] for line in lines}
    if firsts in ({0, 1}, {1, 2}) and len(lines[0]) > 2 and len(lines) > ALPHABET - 1:
        return not all(keep.simple([(x[0], x[1]) for x in table]) for table in tables)
    is_word = all(type(first) is str and first.isalpha() for first in firsts)
    return is_word and 1 < len(firsts) <= min(ALPHABET, len(lines) // 2)


def _edges(known: Evidence, columns: list[Column], length: Expr, sizes: Sizes) -> Edges | None:
    """If the first two columns are the ends of edges without loops."""
    graphs = [list(zip(a, b)) for (_, a), (_, b) in zip(*columns[:2])]
    both = [(record, [*a, *b]) for (record, a), (_, b) in zip(*columns[:2])]
    others = {name: counts for name, counts in sizes.items() if name != length}  # m counts edges
    vertex = position(known, both, others) or position(known, both, sizes)
    if vertex is None or len(uses(vertex)) > 1 or not all(map(keep.no_loops, graphs)):
        return None
    [n], total = uses(vertex), sum(map(len, set(map(tuple, graphs))))
    is_evidence = 2 * total >= known.enough
    is_connected = all(keep.joins(one) == count - 1 for one, count in zip(graphs, sizes[n]))
    is_tree = is_connected and length == plus(n, -1)
    is_simple = all(map(keep.simple, graphs)) and (is_tree or is_evidence or not known.is_bold)
    is_rooted = all(map(keep.rooted, graphs)) and total >= SURPRISING
    rules = {
        Rule.SIMPLE: is_simple,
        Rule.CONNECTED: is_tree or (is_connected and is_simple and is_evidence and not is_rooted),
        Rule.ROOTED: is_rooted and (is_tree or not known.is_bold),
        Rule.ORDERED: is_evidence and all(map(keep.ordered, graphs)),
    }
    more = fields(known, columns[2:], {})
    return Edges(vertex, length, tuple(filter(rules.get, rules)), more)


def grid(known: Evidence, name: str, grids: list[keep.Grid], length: Expr, width: Expr) -> Grid:
    """`grids` has one for each record. Their rows are lines, or words."""
    cells = [cell for one in grids for row in one for cell in row]
    is_text = any(isinstance(row, str) for one in grids for row in one)
    is_telling = (
        all(one and one[0] for one in grids) and len(cells) >= GRID_CELLS and len(set(cells)) > 1
    )

    def common(cells_of: Callable[[keep.Grid], set[object]]) -> Fixed | None:
        found = set().union(*map(cells_of, grids)) if is_telling else set()
        return Fixed(next(c for c in cells if c in found)) if len(found) == 1 else None

    marks = set.intersection(*map(keep.once, grids)) if is_telling and is_dense(cells) else set()
    is_evidence = len(grids) > 2 or (len(cells) > GRID_CELLS and len(set(cells)) <= 2 * MOST_MARKS)
    marks = marks if is_evidence and len(marks) <= MOST_MARKS and marks != set(cells) else set()
    border = common(keep.border) if len(cells) > GRID_CELLS else None
    is_square = length == width and is_telling and not (marks or border)
    diagonal = common(keep.diagonal) if is_square else None
    # A diagonal's value may be legal there alone.
    rows = [(r, i, row) for r, one in enumerate(grids) for i, row in enumerate(one)]
    plain = [(r, [*row[:i], *row[i + 1 :]] if diagonal else row) for r, i, row in rows]
    if marks:
        cell: Domain = just(known, name, [one for one in cells if one not in marks])
    elif is_text:
        cell = letters(known, f"{name}_values", "".join(values_of(plain)))
    else:
        cell = value(known, name, plain, {})
    rules = (Rule.SYMMETRIC,) if is_square and all(map(keep.symmetric, grids)) else ()
    constant = known.constant(f"{name}_marks", tuple(sorted(marks, key=repr))) if marks else ""
    return Grid(cell, length, width, rules, is_text, diagonal, border, constant)
