"""The numbers that count: what the rules ask of them, and what they may add up to."""

from dataclasses import replace
from graphlib import TopologicalSorter

from submitkit.draft.check import Check
from submitkit.draft.evidence import CELLS, LEAST_SIZE, SUM, Evidence
from submitkit.draft.spec import (
    INDEX,
    Edges,
    Expr,
    Grid,
    List,
    Op,
    Rule,
    Size,
    Value,
    Whole,
    bounds_of,
    evaluate,
    names_in,
    op,
    plus,
    uses,
    walk,
)


def guess_sizes(known: Evidence, names: list[str], values: tuple[Value, ...]) -> list[Value]:
    """In an order in which they can be drawn."""
    seen, limited = known.numbers(), dict[str, Edges | List]()
    for _, one in values:
        if isinstance(one, Edges | List) and isinstance(one.length, str):
            is_limited = Rule.SIMPLE in one.rules or Rule.DISTINCT in one.rules
            limited |= {one.length: one} if is_limited else {}
    caps = {
        name: by
        for name, domain in limited.items()
        if (by := _within(domain, names)) and by not in limited
    }
    sizes: dict[str, Size] = {}
    for name in sorted(names, key=caps.__contains__):
        bounds, domain, most = bounds_of(known.constants), limited.get(name), None
        if domain and name in caps:
            most = evaluate(_room(domain, sizes[caps[name]].high), bounds)
        elif isinstance(domain, List) and uses(domain.item) <= bounds.keys():
            most = max(LEAST_SIZE, Check(bounds).variety(domain.item))
        sizes[name] = known.size(name, seen[name], _least(name, values), most)
        if domain and name in caps:
            sizes[name] = _capped(sizes[name], domain, caps[name], sizes[caps[name]].high)
    sizes |= _with_totals(known, sizes, values, set(caps))
    order = TopologicalSorter({name: sorted(uses(size) & {*sizes}) for name, size in sizes.items()})
    return [Value(name, sizes[name]) for name in order.static_order()]


def _within(domain: Edges | List, sizes: list[str]) -> str | None:
    """The size that its vertices or its numbers lie within."""
    item = domain.vertex if isinstance(domain, Edges) else domain.item
    found = uses(item) & {*sizes}
    return found.pop() if isinstance(item, Whole) and len(found) == 1 else None


def _room(domain: Edges | List, n: Expr) -> Expr:
    """How long it can be, if its values lie within n."""
    if isinstance(domain, List):
        return n
    return plus(n, -1) if Rule.ROOTED in domain.rules else op("//", op("*", n, plus(n, -1)), 2)


def _capped(size: Size, domain: Edges | List, n: str, highest: Expr) -> Size:
    high = op("capped", size.high, _room(domain, n), _room(domain, highest))
    if Rule.CONNECTED in domain.rules:
        return Size(op("max", size.low, plus(n, -1)), op("max", high, plus(n, -1)))
    return Size(size.low, high)


def _with_totals(
    known: Evidence, sizes: dict[str, Size], values: tuple[Value, ...], capped: set[str]
) -> dict[str, Size]:
    """Sizes multiply, so with a statement's bounds an input could be endless: bound their sums."""
    has_cases, found = known.reading.shape.cases is not None, {}
    for domain in walk(values) if has_cases else ():
        length = getattr(domain, "length", 0)
        for name in [] if isinstance(length, Size) else sizes.keys() & names_in(length):
            found[name] = replace(sizes[name], total=SUM)
    tables = [(one.length, one.width) for one in walk(values) if isinstance(one, Grid)]
    tables += [
        (one.length, one.length)
        for _, one in values
        if isinstance(one, List) and INDEX in uses(one) and not isinstance(one.length, Size)
    ]
    widths = {name for _, width in tables for name in names_in(width)}
    for length, width in tables:
        for name in names_in(width)[-1:]:
            if not {*names_in(length)} & (widths | capped):
                found[name] = replace(sizes[name], total=CELLS, weight=length)
            elif has_cases:  # it is as high as it is wide
                found[name] = replace(sizes[name], total=CELLS, weight=sizes[name].high)
    return found


def _least(name: str, values: tuple[Value, ...]) -> int:
    """So that no list or range is empty, and every rule has room."""
    needs = [1]
    for domain in (one for one in walk(values) if name in uses(one)):
        needs += [2] if any(map(_subtracts, vars(domain).values())) else []
        if isinstance(domain, Grid):
            needs.append(1 + bool(domain.marks) + 2 * bool(domain.border))
        elif isinstance(domain, Edges) and name in uses(domain.vertex):
            needs.append(3 if domain.length == name else 2)
    return max(needs)


def _subtracts(expr: object) -> bool:
    return isinstance(expr, Op) and (expr.symbol == "-" or any(map(_subtracts, expr.operands)))
