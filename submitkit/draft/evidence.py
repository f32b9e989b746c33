"""Checking claims against the samples. No claim is kept, stated or guessed, unless it holds."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any

from submitkit.describe import graphs, grids
from submitkit.draft.expr import Op, evaluate, names_in, op, parts_with, replaced
from submitkit.draft.reading import Reading, Slot
from submitkit.draft.spec import GRAPH_RULES, RELATIONS, Claim
from submitkit.draft.tree import Path

Items = Sequence[Any]
LIST_RULES: dict[str, Callable[[Items], bool]] = {
    "distinct": lambda items: len(set(items)) == len(items),
    "rising": lambda items: all(a <= b for a, b in pairwise(items)),
    "falling": lambda items: all(a >= b for a, b in pairwise(items)),
}


RULES_BY_NAME = {  # the graph rules whose name is not simply one option of graphs.Rules
    "loopless": graphs.Rules(loops=False),
    "dag": graphs.Rules(directed=True, acyclic=True),
    "simple and directed": graphs.Rules(directed=True, simple=True),
}


def holds(reading: Reading, claim: Claim) -> bool:
    if claim.kind in RELATIONS:
        return is_true(reading, claim.expr)
    slots = [reading.by_name[name] for name in claim.names]
    if claim.kind in GRAPH_RULES:
        return is_graph(slots[0], slots[1], claim.kind)
    if claim.kind == "unrepeated":
        return all(map(LIST_RULES["distinct"], slots[0].seen))
    if claim.kind == "spaced":
        return not any("  " in word for word in slots[0].seen)
    if claim.kind == "unpadded":
        return all(word.isdecimal() and (word[0] != "0" or word == "0") for word in slots[0].seen)
    if claim.kind in ("once", "present"):
        counts = [Counter(cell for row in grid for cell in row) for grid in grids_of(slots[0])]
        found = {one[mark] for one in counts for mark in claim.words}
        return found <= {1} if claim.kind == "once" else 0 not in found
    if claim.kind == "given":
        rules = grids.Rules(given={claim.words[:2]: claim.words[2]})
        return not any(grids.fault(x, [z for y in x for z in y], rules) for x in grids_of(slots[0]))
    is_comparable = all(len(set(map(type, slot.seen))) <= 1 for slot in slots)
    return is_comparable and all(map(LIST_RULES[claim.kind], rows(*slots)))


def grids_of(slot: Slot) -> list[list[Items]]:
    """Return a slot's grid in each test case. A row is a word, or the values of a line."""
    if not slot.repeats_inline or (slot.is_text and len(slot.loops) == 1):
        return [*slot.by_case.values()]
    lines = slot.grouped().items()
    return [[row for path, row in lines if path[: len(at)] == at] for at in slot.by_case]


def rows(*slots: Slot) -> list[list[tuple[Any, ...]]]:
    """Return the values of fields of one loop, zipped into rows, for each run of that loop."""
    return [[*zip(*lists)] for lists in zip(*(slot.lists for slot in slots))]


def is_graph(u: Slot, v: Slot, rule: str, n: Slot | None = None) -> bool:
    """Check whether every sample's edges (u, v) obey a graph rule.

    Without `n`, the vertices are those that the edges name.
    """
    rules = RULES_BY_NAME.get(rule) or graphs.Rules(**{rule: True})
    for path, edges in zip(u.grouped(), rows(u, v)):
        count = n.values[path] if n else len({end for edge in edges for end in edge})
        if not graphs.obeys(edges, count, rules):
            return False
    return True


def is_true(reading: Reading, relation: Op) -> bool:
    """Check whether a relation holds for every item of the lists that it names.

    A sum is taken over one test case.
    """
    try:
        sums = {one: _sums(reading, one) for one in parts_with(relation, "sum")}
        plain = replaced(relation, {one: str(one) for one in sums})
        found = _values(reading, op("tuple", plain), {str(one): x for one, x in sums.items()})
        return all(value[0] for value in found.values())
    except (TypeError, ValueError, ArithmeticError, LookupError):  # A word may be in a product.
        return False


def _sums(reading: Reading, total: Op) -> dict[Path, Any]:
    sums, depth = dict.fromkeys(reading.cases, 0), len(reading.cases[0])
    for path, terms in _values(reading, op("tuple", *total.operands), {}).items():
        sums[path[:depth]] += terms[0]
    return sums


def _values(reading: Reading, expr: Op, given: dict[str, dict[Path, Any]]) -> dict[Path, Any]:
    """Evaluate an expression at each path of its most deeply nested field.

    The other fields are looked up by a prefix of that path.
    """
    loops = {x.name: i for slot in reading.slots for i, x in enumerate(slot.all_loops, 1)}
    names = set(names_in(expr))
    columns = {x: given.get(x) or _numbers(reading.by_name[x]) for x in names - loops.keys()}
    depths = {name: len(next(iter(column), ())) for name, column in columns.items()}
    deepest = [columns[name] for name in columns if depths[name] == max(depths.values())]
    found = {}
    for path in {path for column in deepest for path in column} if all(depths.values()) else ():
        known = {name: column[path[: depths[name]]] for name, column in columns.items()}
        found[path] = evaluate(expr, known | {x: path[loops[x]] for x in names & loops.keys()})
    return found if columns else {(): evaluate(expr, {})}


def _numbers(slot: Slot) -> dict[Path, Any]:
    """Return a slot's values, with decimals as exact fractions."""
    if slot.is_text or slot.is_number:
        return slot.values
    return {path: Fraction(str(value)) for path, value in slot.values.items()}


def covers(words: Sequence[str], slot: Slot) -> bool:
    """Check whether `words` include all of a slot's sample values, or all of their letters."""
    seen, given = set(map(str, slot.seen)), set(words)
    return bool(given) and (seen <= given or (slot.is_text and set("".join(seen)) <= given))


def support(rule: str, lists: Sequence[Items]) -> int:
    """Count the items over which a rule holds, or return 0 if it is ever broken.

    A list with only one distinct item proves nothing, and is not counted.
    """
    lists = list(dict.fromkeys(map(tuple, lists)))
    is_comparable = len({type(item) for items in lists for item in items}) == 1
    if not (is_comparable and all(map(LIST_RULES[rule], lists))):
        return 0
    items = [item for items in lists if len(set(items)) > 1 for item in items]
    # Words that differ are mostly names, which a problem promises to differ: they count double.
    return len(items) + sum(rule == "distinct" and str(item)[1:].isalpha() for item in items)
