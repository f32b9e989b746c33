"""How to draw edges: two columns of numbers within one size."""

from submitkit.draft import invariants as keep
from submitkit.draft.numbers import Column, bound_of
from submitkit.draft.shape import Count, Variable
from submitkit.draft.sheet import Sheet


def draw_edges(
    sheet: Sheet, name: str, ends: list[Column], rows: Count, bounds: list[Variable]
) -> list[str]:
    """Statements that leave a list of pairs in `name`; none unless they are edges without loops."""
    graphs = [list(zip(a, b)) for (_, a), (_, b) in zip(*ends)]
    both = [(record, [*a, *b]) for (record, a), (_, b) in zip(*ends)]
    others = [one for one in bounds if Count((one,)) != rows]  # m counts edges, not vertices
    if not all(map(keep.no_loops, graphs)):
        return []
    bound = bound_of(sheet, both, others) or bound_of(sheet, both, bounds)
    if bound is None or bound.by is None:
        return []
    by, vertices, count = bound.by, bound.range, sheet.spelled(rows)
    n, sheet.vertices[by] = sheet.size(by, 2), int(bound.low)
    is_evidence = 2 * sum(map(len, set(map(tuple, graphs)))) >= sheet.evidence
    is_ordered = is_evidence and all(map(keep.ordered, graphs))
    is_connected = all(keep.joins(g) == size - 1 for g, size in zip(graphs, sheet.variables[by]))
    is_tree = is_connected and rows == Count((by,), plus=-1)
    is_rooted = all(map(keep.rooted, graphs)) and sum(map(len, graphs)) >= 5
    is_simple = all(map(keep.simple, graphs)) and (is_evidence or not sheet.is_bold)
    shuffled = f"rng.sample({vertices}, {n})"
    if is_tree or (is_rooted and not sheet.is_bold and sheet.cap(rows, by, f"{n} - 1")):
        sheet.keep(name, "a tree" if is_tree else "a forest")
        sheet.keep(name, "the parent first", is_rooted)
        tree = f"{sheet.use('tree')}(rng, {vertices if is_ordered else shuffled})"
        steps = [f"rng.sample({tree}, {count})"]
        if not (is_rooted or is_ordered):
            steps.append(f"[rng.sample(edge, 2) for edge in {name}]")
    elif is_simple and sheet.cap(rows, by, f"{n} * ({n} - 1) // 2"):
        sheet.keep(name, "no loop, no pair twice")
        steps, start = [], ""
        if is_connected and is_evidence:
            sheet.keep(name, "connected")
            sheet.floors[rows.variables[0]] = f"{n} - 1"
            steps, start = [f"{sheet.use('tree')}(rng, {shuffled})"], f", {name}"
        steps.append(f"{sheet.use('graph')}(rng, {vertices}, {count}{start})")
    else:
        sheet.keep(name, "no loop")
        steps = [f"[rng.sample({vertices}, 2) for _ in range({count})]"]
    if is_ordered:
        sheet.keep(name, "the lower end first")
        steps.append(f"[sorted(edge) for edge in {name}]")
    return [f"{name} = {step}" for step in steps]
