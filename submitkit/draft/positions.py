"""Guessing how numbers relate: an index stays within what it indexes, and l comes before r."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, permutations

from submitkit.draft.evidence import is_true, support
from submitkit.draft.expr import Expr, names_in, offset, op, plus
from submitkit.draft.options import GuessOptions
from submitkit.draft.reading import Slot
from submitkit.draft.spec import Claim, Spec
from submitkit.draft.stated_bounds import stated_minimum_allows
from submitkit.draft.tree import Hidden

LARGEST_BOUND = 1000  # A number past this in the samples is no size.
LEAST_CAREFUL_SIZE = 3  # Many problems forbid 1 or 2, so only samples take a careful draft lower.
# A permutation or a rooted tree of this many items is beyond chance, even for a bold draft.
SIGNIFICANT_ITEMS = 5


def has_bound(spec: Spec, slot: Slot, side: int) -> bool:
    """Check whether a claim bounds a slot from above (side 0), or from below (side 1)."""
    guessed = spec.about(slot, "least") if side else spec.about(slot, "most", "within")
    return bool(guessed) or any(
        x.kind == "==" or slot.name in names_in(x.terms[side]) or op("abs", slot.name) in x.terms
        for x in spec.relations_on(slot)
        if x.kind != "!="
    )


def indexed_size(
    spec: Spec, slots: Sequence[Slot], sizes: Sequence[Slot]
) -> tuple[Slot, int] | None:
    """Return the size that fits the slots' values most tightly, and their first index, 1 or 0."""
    maxima = [(at, max(values)) for slot in slots for at, values in slot.by_case.items()]
    values = [value for slot in slots for value in slot.seen]
    if not values or min(values) < 0:
        return None
    vertices = {x.terms[2]: x.terms[3] for x in spec.claims if x.kind == "edges"}
    fits = []
    for size in sizes:
        slack = [size.values[at] - top for at, top in maxima]
        is_tight = any(2 * top >= size.values[at] and top > 1 for at, top in maxima)
        is_size = min(size.seen) >= 1 and max(size.seen) <= LARGEST_BOUND and min(slack) >= 0
        if is_size and (is_tight or (len(values) == len(maxima) and any(values))):
            is_from_zero = 0 in (vertices.get(size.name), min(values)) and min(slack) > 0
            # In "n items and m queries", m counts the queries and n is what they index.
            is_own = size.name in slots[0].loop_counts
            rank = size.name not in vertices, is_own, sum(slack) - len(slack) * is_from_zero
            fits.append((rank, size, int(not is_from_zero)))
    return min(fits, key=lambda fit: fit[0])[1:] if fits else None


def is_permutation(slot: Slot) -> bool:
    is_whole = slot.is_number and all({*x} == {*range(1, len(x) + 1)} for x in slot.lists)
    is_sorted = support("rising", slot.lists) or support("falling", slot.lists)
    return is_whole and not is_sorted and support("distinct", slot.lists) >= SIGNIFICANT_ITEMS


def with_positions(spec: Spec, options: GuessOptions) -> Spec:
    """Bound each number that looks like an index by the size that it indexes.

    The items of lists go first, since what they lie within then counts as a size for the scalars.
    """
    for slot in sorted(spec.reading.slots, key=lambda slot: slot.is_scalar):
        is_open = slot.is_number and spec.is_ranged(slot) and not has_bound(spec, slot, 0)
        if is_open and slot.name not in _sizes(spec) and not slot.is_hidden:
            spec = spec.with_claims(*_index_claims(spec, slot, options))
        elif slot.is_number and spec.is_ranged(slot) and slot.name in options.index_fields:
            spec = spec.with_claims(*_in_another_list(spec, slot))
    return spec


def _in_another_list(spec: Spec, slot: Slot) -> Iterator[Claim]:
    """Keep an index within a list, if its stated bound is that of the list's length."""
    reading = spec.reading
    maxima = {x.terms[0]: x.terms[1] for x in spec.relations if x.kind == "<="}
    top, is_tied = maxima.get(slot.name), any(len({*x.names}) > 1 for x in spec.relations_on(slot))
    if not isinstance(top, int) or is_tied or slot.name in reading.counters:
        return
    for size in reading.before(slot):
        if size.name in reading.counters and size.name not in names_in(*slot.loop_counts):
            for first in 1, 0:
                relation = op("<=", slot.name, plus(size.name, first - 1))
                if maxima.get(size.name) == top + 1 - first and is_true(reading, relation):
                    yield Claim.of(relation)
                    return


def _sizes(spec: Spec) -> set[str]:
    """Return the fields that count something, bound a list's values or give a word's length."""
    slots, sizes = spec.reading.by_name, set(spec.reading.counters)
    for claim in (claim for claim in spec.claims if claim.kind in ("within", "edges", "==")):
        named = [slots[name] for name in claim.names if name in slots]
        if any(slot.loops or slot.is_text for slot in named):
            sizes.update(slot.name for slot in named if slot.is_scalar)
    return sizes


def _index_claims(spec: Spec, slot: Slot, options: GuessOptions) -> Iterator[Claim]:
    reading, name = spec.reading, slot.name
    if (
        slot.is_list
        and offset(slot.loop_counts[0]) == -1
        and len(slot.seen) >= SIGNIFICANT_ITEMS - 2
    ):
        parents = op("<=", 1, name), op("<=", name, plus(op("index", slot.loops[0].name), 1))
        if len(set(slot.seen)) > 1 and all(is_true(reading, one) for one in parents):
            yield from map(Claim.of, parents)
            return
    sizes = [
        x for x in _candidates(spec, slot, options) if not stated_minimum_allows(spec, x.name, -1)
    ]
    if not (found := indexed_size(spec, [slot], sizes)):
        return
    size, first = found
    high: Expr = size.name
    for grid in (
        x for x in reading.slots if x.line < slot.line and size.name in _grid_sides(spec, x)
    ):
        sides = _grid_sides(spec, grid)  # The samples may not tell a row from a column.
        fits = (is_true(reading, op("<=", name, plus(side, first - 1))) for side in sides)
        high = op("min", *sides) if len(set(sides)) == 2 and all(fits) else high
    is_vertex = any(x.kind == "edges" and x.terms[2] == size.name for x in spec.claims)
    is_fixed = is_vertex or is_permutation(slot) or not (slot.is_scalar or slot.is_list)
    yield Claim("within", (name, plus(high, first - 1)), () if is_fixed else ("may be chance",))
    if not has_bound(spec, slot, 1):
        is_amount = slot.is_scalar and not (is_vertex or options.is_bold)
        low = min(LEAST_CAREFUL_SIZE if is_amount else first, *slot.seen)
        yield Claim("least", (name,), (low,)) if low > 1 else Claim("<=", (min(low, first), name))


def _grid_sides(spec: Spec, slot: Slot) -> list[Expr]:
    """Return the height and the width of a slot that is a grid, as far as they are known."""
    widths = [
        x.terms[1] for x in spec.relations_on(slot) if x.kind == "==" and x.terms[0] == slot.drawn
    ]
    if not slot.is_alone:
        return []
    return spec.reading.counts(slot) + (widths if slot.is_text else [])


def _candidates(spec: Spec, slot: Slot, options: GuessOptions) -> list[Slot]:
    reading = spec.reading
    if slot.is_scalar:
        vertices = [x.terms[2] for x in spec.claims if x.kind == "edges"]
        is_evidence = not options.is_bold or len(reading.cases) > 2
        names = _sizes(spec)
        sizes = [x for x in reading.scalars if x.name in names]
        return [x for x in sizes if is_evidence or x.name in vertices]
    if slot.repeats_inline and len(reading.counts(slot)) > 1:
        return []  # The cells of a grid are seldom positions.
    is_sorted = max(support(x, slot.lists) for x in ("rising", "falling")) >= options.min_support
    is_chance = (is_sorted or len(slot.seen) < options.min_support) and not is_permutation(slot)
    own = (
        names_in(slot.loop_counts[-1])
        if is_chance and (slot.is_list or slot.repeats_inline)
        else []
    )
    return [x for x in reading.before(slot) if x.name not in own]  # 1 2 3 is no evidence.


def with_orders(spec: Spec, options: GuessOptions) -> Spec:
    """Order two numbers that the samples always order: neighbours, or x1 and x2 of four."""
    reading, guessed = spec.reading, {y for x in spec.claims if x.is_guessed for y in x.names[:1]}
    sizes = _sizes(spec)
    free = [x for x in reading.slots if x.is_number and spec.is_ranged(x) and not x.is_piece]
    free = [x for x in free if x.name not in sizes and not (x.repeats_inline or x.is_hidden)]
    free = [x for x in free if len(set(x.seen)) > 2 or len(x.seen) < 4]  # Two values are a tag.
    for _, group in groupby(free, key=lambda x: (x.loops, x.command)):
        row, tied = list(group), set[Slot]()
        for a, b in (x for gap in ((2, 1) if len(row) == 4 else (1,)) for x in zip(row, row[gap:])):
            is_open = {a.name, b.name} <= guessed and not {a, b} & tied
            if is_open and (claims := [*_order_claims(spec, a, b, options)]):
                spec, tied = spec.with_claims(*claims), tied | {a, b}
    known = {frozenset(claim.terms) for claim in spec.relations}
    return spec.with_claims(
        *(x for x in _suspected_relations(spec, options) if frozenset(x.terms) not in known)
    )


def _order_claims(spec: Spec, a: Slot, b: Slot, options: GuessOptions) -> Iterator[Claim]:
    pairs = set(zip(a.seen, b.seen))
    if 2 * len(pairs) < options.min_support or all(x == y for x, y in pairs):
        return
    sizes = [x for claim in spec.about(b, "within") for x in claim.names[1:]]
    # With a size of 1, no two positions differ.
    has_room = all(min(spec.reading.by_name[size].seen) > 1 for size in sizes)
    kind = "<" if has_room and all(x != y for x, y in pairs) else "<="
    if all(x <= y for x, y in pairs):
        yield Claim(kind, (a.name, b.name))
    elif all(x >= y for x, y in pairs) and not (sizes or spec.about(a, "within")):
        yield Claim(kind, (b.name, a.name))


def _suspected_relations(spec: Spec, options: GuessOptions) -> Iterator[Claim]:
    """Yield relations that hold in the samples, and that a partly read statement may ask for."""
    reading = spec.reading
    if not spec.is_stated:
        return
    maxima = {x.terms[0]: x.terms[1] for x in spec.relations if x.kind == "<="}
    sides = [(x, x.node.is_width) for x in reading.scalars if isinstance(x.node, Hidden)]
    for (a, is_width), (b, is_other_width) in combinations(sides, 2):
        is_alike = len({maxima[x.name] for x in (a, b) if type(maxima.get(x.name)) is int}) < 2
        is_likely = len(set(a.seen)) > 1 or not spec.is_sure
        if is_alike and is_likely and is_width == is_other_width and a.seen == b.seen:
            yield Claim("==", (a.name, b.name))
    for names in options.compared_fields:
        slots = [x for x in reading.slots if x.name in names and spec.is_ranged(x)]
        for low, high in permutations(slots, 2):
            terms = low.name, high.drawn
            is_near = low.is_scalar or high.is_scalar or low.line == high.line
            is_ordered = low.is_number and is_near and is_true(reading, op("<=", *terms))
            if is_ordered and not is_true(reading, op("==", *terms)):
                yield Claim("<=", terms)
