"""Resolving claims whose subject is implicit, such as "each is at most 100"."""

import contextlib

from submitkit.draft.expr import Expr, Op, names_in, op, replaced
from submitkit.draft.reading import Slot
from submitkit.draft.refusal import Unread, require
from submitkit.draft.spec import RELATIONS, Claim, Spec, unsure_claim
from submitkit.statement.claims import IT
from submitkit.statement.layout import Layout
from submitkit.statement.resolver import Claims, Resolver
from submitkit.translation import translatable

UNCLEAR = translatable("it is not clear which value it speaks of")


def resolve_implicit(
    resolver: Resolver, claim: Claim, topic: tuple[Expr, ...], is_about_all: bool
) -> Claims:
    """Resolve a claim that does not name its subject.

    It is taken to be about the topic, which is what the sentence before spoke of, or else about any
    value; but only about those that lack such a claim, and that fit it.
    """
    topic_slots = resolver.layout.find_all(*topic)
    if claim.kind in RELATIONS:
        yield from _bound(resolver, claim, topic_slots, is_about_all)
    elif claim.kind == "among":
        texts = [slot for slot in resolver.layout.slots if slot.is_text]
        grids = [*filter(resolver.layout.is_grid, resolver.layout.slots)]
        for slot in texts or [one for one in topic_slots if one.loops] or grids[-1:]:
            yield from resolver.resolve(claim._replace(terms=(slot.name,)))
    else:
        yield from _property(resolver, claim, topic_slots)


def is_trivial_lower_bound(claim: Claim) -> bool:
    """Check whether a claim is a bound like "a natural number", which may say nothing new."""
    return claim.kind in RELATIONS and claim.terms[0] in (0, 1)


def _property(resolver: Resolver, claim: Claim, topic_slots: list[Slot]) -> Claims:
    every = resolver.layout.slots
    if claim.kind in ("unpadded", "spaced"):
        for slot in (slot for slot in topic_slots or every if slot.is_text):
            yield from resolver.resolve(claim._replace(terms=(slot.name,)))
        return
    if claim.kind in ("once", "present", "given"):
        topic_slots = [slot for slot in every if slot.is_text or resolver.layout.is_grid(slot)]
        require(len(topic_slots) == 1, UNCLEAR)
    lists = [slot for slot in every if slot.loops]
    slots = [slot for slot in topic_slots if slot in lists] or lists
    if claim.kind in ("alike", "once", "present", "given") or not lists:
        slots = topic_slots
    require(claim.kind == "alike" or not lists or len({x.line for x in slots}) == 1, UNCLEAR)
    yield from resolver.resolve(claim := claim._replace(terms=tuple(slot.name for slot in slots)))
    if claim.kind == "distinct" and lists and slots[1:]:
        # "They all differ" may be said of a row's fields, of the rows, or of one field.
        with contextlib.suppress(Unread):
            yield from resolver.resolve(claim._replace(kind="distinct-rows"))
        yield from map(unsure_claim, filter(resolver.never_repeats, slots))
    elif claim.kind == "distinct-rows" and slots[2:]:  # The points may be only some of the fields.
        yield from map(unsure_claim, slots)


def _bound(resolver: Resolver, claim: Claim, topic_slots: list[Slot], is_about_all: bool) -> Claims:
    layout, side = resolver.layout, int(IT not in names_in(claim.terms[0]))
    known = {one.expr for one in resolver.spec.relations}
    # A bound that comes on its own after "u v w" is the weight's.
    ends = [
        x for u, v in layout.reading.pairs if layout.reading.on_line(u.line)[2:] for x in (u, v)
    ]
    for pool in (
        topic_slots,
        [slot for slot in layout.slots if slot.label or slot.command is not None],
    ):
        fitting = {slot: [*_relations(resolver, claim, slot)] for slot in pool}
        found = {
            x: [one for one in fitting[x] if is_unbounded(resolver.spec, one, side)] for x in pool
        }
        slots = [slot for slot in pool if found[slot]]
        slots = [slot for slot in slots if is_about_all or slot not in ends] or slots
        chosen = _likeliest(layout, slots, is_about_all)
        yield from (found[slot][0] for slot in chosen)
        is_alike = all(slot.is_text for slot in slots) or len({x.label for x in slots}) == 1
        is_alike |= is_about_all and all(slot.command is not None for slot in slots)
        is_clear = is_alike or (is_about_all and pool is topic_slots)
        is_elsewhere = pool is not topic_slots and topic_slots and not (is_about_all and is_alike)
        if (slots[1:] and not is_clear) or is_elsewhere:
            yield from map(unsure_claim, chosen)
        is_known = is_trivial_lower_bound(claim) or any(
            x.expr in known for y in fitting.values() for x in y
        )
        # It may say nothing new, as with "a natural number"; but "all" reaches past the topic.
        is_done = any(fitting.values()) and is_known and not (is_about_all and pool is topic_slots)
        if slots or is_done:
            return
    raise Unread(UNCLEAR)


def _likeliest(layout: Layout, slots: list[Slot], is_about_all: bool) -> list[Slot]:
    """Narrow down the slots that a bound may be about.

    A function's constraints go through its parameters in order, and "each" means a list's item.
    """
    places = [*(layout.reading.arguments or ())]
    if places and is_about_all:
        return [slot for slot in slots if slot.loops] or slots
    first = [line for line in places if any(slot.line == line for slot in slots)][:1]
    return [slot for slot in slots if slot.line in first] or slots


def _relations(resolver: Resolver, claim: Claim, slot: Slot) -> Claims:
    """Yield the interpretations of a claim about this slot that hold in the samples.

    A length may be a list's or its items'; or, as with a road, a number of the input.
    """
    ways: list[Expr] = [op("len", slot.name), op("len", op("item", slot.name))]
    is_list = resolver.layout.reading.arguments and slot.loops
    for way in ways if slot.is_text or is_list else [slot.name] if slot.label else []:
        with contextlib.suppress(Unread):
            relation = replaced(claim.expr, {op("len", IT): way, IT: slot.name})
            yield from filter(resolver.holds, resolver.interpretations(relation))


def is_unbounded(spec: Spec, relation: Claim, side: int) -> bool:
    """Check whether nothing yet bounds the term on that side of the relation."""
    subject = relation.terms[side]
    inner = subject.operands[0] if isinstance(subject, Op) and subject.symbol == "abs" else subject
    if relation.kind == "!=":
        return bool(names_in(subject))
    return bool(names_in(subject)) and not any(
        one.terms[side] in (subject, inner) or (one.kind == "==" and inner in one.terms)
        for one in spec.relations
        if one.kind != "!=" and not (side and one.kind != "==" and names_in(one.terms[0]))
    )
