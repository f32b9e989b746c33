"""Guessing which blocks of pairs are graphs, and which rules their edges follow."""

from collections.abc import Iterator
from itertools import product

from submitkit.draft.evidence import is_graph, rows
from submitkit.draft.expr import evaluate, has, plus
from submitkit.draft.options import GuessOptions
from submitkit.draft.positions import SIGNIFICANT_ITEMS, indexed_size
from submitkit.draft.reading import Slot
from submitkit.draft.refusal import INEXPRESSIBLE, require
from submitkit.draft.spec import GRAPH_RULES, NO_LOOPS, Claim, Spec
from submitkit.draft.stated_bounds import stated_minimum_allows

PROBE_VERTICES = 50  # The relations are evaluated for this many vertices, to see what they allow.
A_TREE = "n - 1 edges that have no cycle in any sample are a tree"


def with_graphs(spec: Spec, options: GuessOptions) -> Spec:
    for u, v in spec.reading.pairs:
        is_stated_graph = bool(spec.about(u, *GRAPH_RULES))
        # In a statement, the pairs that follow a graph are likelier queries on it.
        is_second = spec.is_stated and any(x.kind in (*GRAPH_RULES, "edges") for x in spec.claims)
        is_likely = is_stated_graph or (options.may_have_graph and not is_second)
        vertices = _vertex_counts(spec, u, v) if spec.is_ranged(u) and spec.is_ranged(v) else ()
        graphs = (_as_graph(spec, u, v, n, first, options) for n, first in vertices)
        found = next(filter(None, graphs), None) if is_likely else None
        require(found or not is_stated_graph, INEXPRESSIBLE)
        spec = found or spec
    return spec


def _vertex_counts(spec: Spec, u: Slot, v: Slot) -> Iterator[tuple[Slot, int]]:
    """Yield each number that may count the vertices, with the first vertex, the likeliest first."""
    reading, named = spec.reading, {name for x in spec.relations_on(u, v) for name in x.names}
    earlier = reading.before(u)
    found = [(x, first) for x, first in product(earlier, (1, 0)) if x.name in named]
    found += filter(None, [indexed_size(spec, (u, v), earlier)])
    if spec.is_stated:  # The statement speaks of a graph, so even a loose fit will do.
        found += product(sorted(earlier, key=lambda x: x.name in u.loop_counts), (1, 0))
    for n, first in found:
        ends = (pair for slot in (u, v) for pair in slot.values.items())
        if all(first <= end < first + n.values[path[:-1]] for path, end in ends):
            yield n, first


def _as_graph(
    spec: Spec, u: Slot, v: Slot, n: Slot, first: int, options: GuessOptions
) -> Spec | None:
    """Return the spec with graph claims in the place of the claims on the edges' two ends.

    Return None if those claims say more than a graph's rules can.
    """
    own, ends, last = spec.relations_on(u, v), (u.name, v.name), first + PROBE_VERTICES - 1
    keys = [x for x in spec.claims if x.kind == "distinct" and {*x.terms} & {*ends}]
    if any({*x.names} - {*ends, n.name} or has(x.expr, "index", "sum") for x in own):
        return None

    def allows(a: int, b: int) -> bool:
        return all(evaluate(x.expr, {u.name: a, v.name: b, n.name: PROBE_VERTICES}) for x in own)

    corners = (first, first + 1), (first, last), (last - 1, last)
    if not all(allows(*one) for one in corners) or any(x.terms != ends for x in keys):
        return None
    is_bounded = not allows(first - 1, last) and not allows(first, last + 1)
    is_tree = u.loop_counts[0] == plus(n.name, -1) and is_graph(u, v, "acyclic")
    has_loops = not is_graph(u, v, "loopless") or any(x.kind == "loops" for x in spec.claims)
    stated_rules = spec.about(u, *GRAPH_RULES)
    if spec.about(u, "rising", "falling") or (
        has_loops and (keys or not (is_bounded or stated_rules))
    ):
        return None  # Plain rows can express these rules.
    rules = {"simple": keys[0].source} if keys else {}
    if keys and not is_graph(u, v, "simple"):
        rules["directed"] = keys[0].source
    if is_tree:
        rules |= dict.fromkeys(("simple", "connected"), A_TREE)
    if not all(allows(b, a) for a, b in corners):
        rules["ordered"] = own[0].source
    if not has_loops:
        is_stated = is_tree or not allows(first, first) or spec.about(u, "simple", "loopless")
        rules["loopless"] = "the other rules allow no loop" if is_stated else NO_LOOPS
    is_known = spec.is_stated and (is_bounded or is_tree)
    # Where the vertices are stated, only an unread sentence that may state a rule calls for it.
    sought = {"simple", "connected", "rooted", "ordered"}
    if spec.is_stated:
        sought = sought & options.rules if is_known else sought - {"ordered"}
    sought -= {*rules, *(claim.kind for claim in stated_rules)}
    rules |= {x: None for x in _likely_rules(u, v, n, is_tree, options) if x in sought}
    if "dag" in options.rules and not is_tree and is_graph(u, v, "dag"):
        rules["dag"] = None
    source = (own[0].source if own else A_TREE) if is_known else None
    # The rule against loops is the kit's own, so it must not rule out a stated single vertex.
    is_ours = rules.get("loopless") is NO_LOOPS and not (keys or "dag" in rules)
    if is_ours and stated_minimum_allows(spec, n.name, 1):
        needs_loops = not stated_minimum_allows(spec, u.loop_counts[0], 0)
        spec = spec.with_claims(Claim("lone", ends, (needs_loops,), "a stated bound allows it"))
    # The ends of a bare tree are certain, however their names were bound.
    is_bare = is_tree and not spec.reading.on_line(u.line)[2:]
    unsure = [x for end in (u, v) for x in spec.about(end, "meant") if is_bare]
    return spec.without(*own, *keys, *unsure).with_claims(
        Claim("edges", (*ends, n.name, first), source=source),
        *(Claim(rule, ends, source=why) for rule, why in rules.items()),
    )


def _likely_rules(u: Slot, v: Slot, n: Slot, is_tree: bool, options: GuessOptions) -> Iterator[str]:
    total = sum(map(len, set(map(tuple, rows(u, v)))))
    is_evidence = 2 * total >= options.min_support
    is_simple = is_graph(u, v, "simple") and (is_evidence or not options.is_bold)
    is_rooted = is_graph(u, v, "rooted") and total >= SIGNIFICANT_ITEMS
    has_edges = len(u.grouped()) == sum(count > 1 for count in n.seen)
    rules = {
        "simple": is_simple,
        "connected": is_evidence and has_edges and is_graph(u, v, "connected", n),
        "rooted": is_rooted and (is_tree or not options.is_bold),
        "ordered": is_evidence and is_graph(u, v, "ordered"),
    }
    return filter(rules.__getitem__, rules)
