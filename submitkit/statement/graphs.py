"""Which blocks of pairs are graphs, and what their edges must be like."""

from collections.abc import Iterator
from itertools import product

from submitkit.draft import invariants as keep
from submitkit.draft.shape import Count
from submitkit.draft.spec import Edges, Expr, Op, Rule, Whole, evaluate, names_in, op, plus
from submitkit.statement.claims import Unread, has
from submitkit.statement.facts import EXACT, Facts

TRIED = 50  # vertices, to see what the relations allow


def find_graph(facts: Facts, index: int, is_about_graphs: bool, is_wary: bool) -> Edges | None:
    """It takes over the relations between the two ends, if they say no more than that.

    `is_wary`: a sentence is unread, so the rules that the samples keep are kept too.
    """
    layout, rules, graphs = facts.layout, set(facts.rules[index]), facts.edges(index)
    u, v = layout.in_part(index)[:2]
    own = [one for one in facts.relations if {u.name, v.name} & {*names_in(one)}]
    assert isinstance(u.part.rows, Count)
    length = layout.count(u.part.rows)
    is_tree = u.part.rows.plus == -1 and all(keep.joins(one) == len(one) for one in graphs)
    if not (index in facts.graphs or is_about_graphs):
        return None
    keys = facts.keys[index]
    for n, vertex in _vertices(facts, index):
        low, high = (evaluate(end, {n: TRIED}) for end in (vertex.low, vertex.high))
        if any({*names_in(one)} - {u.name, v.name, n} or has(one, "index", "sum") for one in own):
            continue

        def allows(a: int, b: int, n: str = n) -> bool:
            known = {u.name: a, v.name: b, n: TRIED}
            return all(evaluate(one, known, EXACT) for one in own)

        ends = (low, low + 1), (low, high), (high - 1, high)
        if not all(allows(*pair) for pair in ends) or set(keys) - {(0, 1)} or Rule.RISING in rules:
            continue
        is_bounded = not allows(low - 1, high) and not allows(low, high + 1)
        is_tree &= length == plus(n, -1)
        if not (is_bounded or index in facts.graphs or all(map(keep.no_loops, graphs))):
            continue
        rules |= {Rule.SIMPLE, Rule.CONNECTED} if is_tree else {Rule.SIMPLE} if keys else set()
        rules |= set() if all(allows(b, a) for a, b in ends) else {Rule.ORDERED}
        if is_tree and not layout.in_part(index)[2:]:
            layout.doubted -= {u, v}
        elif not (is_bounded or is_tree):
            layout.doubted |= {u, v}
        if is_wary or not (is_bounded or is_tree):
            counts = (facts.slots[n].values(record)[0] for record in facts.records)
            is_connected = all(keep.joins(x) == count - 1 for x, count in zip(graphs, counts))
            rules |= {Rule.SIMPLE} if all(map(keep.simple, graphs)) else set()
            rules |= {Rule.CONNECTED} if is_connected else set()
        elif allows(low, low) and not rules and not all(map(keep.no_loops, graphs)):
            rules.add(Rule.LOOPS)
        has_loops = Rule.LOOPS not in rules and not all(map(keep.no_loops, graphs))
        if has_loops or (Rule.SIMPLE in rules and not all(map(keep.simple, graphs))):
            break  # as when (1, 2) and (2, 1) are two edges: plain rows can say that
        facts.relations = [one for one in facts.relations if one not in own]
        facts.rules[index], facts.keys[index] = set(), []
        return Edges(
            vertex, length, tuple(rule for rule in Rule if rule in rules - {Rule.DISTINCT})
        )
    if index in facts.graphs:
        raise Unread
    return None


def _vertices(facts: Facts, index: int) -> Iterator[tuple[str, Whole]]:
    """Each number that may count them, and their range: best, one that counts nothing else."""
    layout = facts.layout
    u, v = layout.in_part(index)[:2]
    named = {
        x for one in facts.relations if {u.name, v.name} & {*names_in(one)} for x in names_in(one)
    }
    earlier = [x for x in layout.slots if x.is_single and 0 <= x.index < index and not x.is_text]
    earlier.sort(key=lambda slot: (slot.name not in named, u.part.rows == Count((slot.variable,))))
    for slot, first in product(earlier, (1, 0)):
        high = plus(slot.name, first - 1)
        ends = [one for x in (u.name, v.name) for one in (op("<=", first, x), op("<=", x, high))]
        if all(map(facts.holds, ends)):
            yield slot.name, Whole(first, high)


def needs(edges: Edges) -> Iterator[Op]:
    """Of the numbers of vertices and edges."""
    n: Expr = names_in(edges.vertex.high)[0]
    if edges.length == plus(n, -1):
        yield op("<=", 1, n)
        return
    if Rule.SIMPLE in edges.rules:
        yield op("<=", 1, n)
        yield op("<=", edges.length, op("/", op("*", n, plus(n, -1)), 2))
    else:
        yield op("<=", 2, n)
    if Rule.CONNECTED in edges.rules:
        yield op("<=", plus(n, -1), edges.length)
    if Rule.ROOTED in edges.rules:
        yield op("<=", edges.length, plus(n, -1))
