"""How to draw edges: two columns of numbers within one size."""

from submitkit.draft import invariants as keep
from submitkit.draft.numbers import Column, bound_of
from submitkit.draft.shape import Count, Variable
from submitkit.draft.sheet import Sheet


def draw_edges(sheet: Sheet, ends: list[Column], rows: Count, bounds: list[Variable]) -> str | None:
    """An expression for a list of pairs; None unless they are edges without loops."""
    graphs = [list(zip(a, b)) for (_, a), (_, b) in zip(*ends)]
    if not all(map(keep.no_loops, graphs)):
        return None
    if not any(len({type(end) for edge in edges for end in edge} - {int}) for edges in graphs):
        bound = bound_of(sheet, [(r, [*a, *b]) for (r, a), (_, b) in zip(*ends)], bounds)
    else:
        bound = None
    if bound is None or bound.by is None:
        return None
    by, vertices, count = bound.by, bound.range, sheet.spelled(rows)
    n, sheet.vertices[by] = sheet.size(by, 2), int(bound.low)
    is_evidence = 2 * sum(map(len, set(map(tuple, graphs)))) >= sheet.evidence
    is_ordered = is_evidence and all(map(keep.ordered, graphs))
    is_connected = all(keep.joins(g) == size - 1 for g, size in zip(graphs, sheet.variables[by]))
    is_tree = is_connected and rows == Count((by,), plus=-1)
    is_rooted = all(map(keep.rooted, graphs)) and sum(map(len, graphs)) >= 5
    if is_tree or (is_rooted and not sheet.is_bold and sheet.cap(rows, by, f"{n} - 1")):
        # A parent comes before its child in `order`, so a tree that is not shuffled has a < b.
        order = vertices if all(map(keep.ordered, graphs)) else f"rng.sample({vertices}, {n})"
        edges = f"rng.sample({sheet.use('tree')}(rng, {order}), {count})"
        is_directed = is_rooted or order == vertices
        return edges if is_directed else f"[rng.sample(edge, 2) for edge in {edges}]"
    is_simple = all(map(keep.simple, graphs)) and (is_evidence or not sheet.is_bold)
    if is_simple and sheet.cap(rows, by, f"{n} * ({n} - 1) // 2"):
        start = ""
        if is_connected and is_evidence:
            sheet.floors[rows.variables[0]] = f"{n} - 1"
            start = f", {sheet.use('tree')}(rng, rng.sample({vertices}, {n}))"
        edges = f"{sheet.use('graph')}(rng, {vertices}, {count}{start})"
    else:
        edges = f"[rng.sample({vertices}, 2) for _ in range({count})]"
    return f"[sorted(edge) for edge in {edges}]" if is_ordered else edges
