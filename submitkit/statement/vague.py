"""Claims that do not name their subject, such as "each is at most 100"."""

import contextlib
from collections.abc import Iterator

from submitkit.draft.spec import Expr, Op, names_in, op, replaced
from submitkit.statement.claims import IT, RELATIONS, Claim, Unread, require
from submitkit.statement.facts import Facts
from submitkit.statement.slots import Layout, Slot


def add_vague(facts: Facts, claim: Claim, topic: tuple[Expr, ...], is_of_all: bool) -> None:
    """It is taken to be about the topic, which is what the sentence before spoke of, or else about
    any value; but only about those that lack such a claim, and that fit it."""
    layout = facts.layout
    near = list(dict.fromkeys(layout.find_all(op("tuple", *topic))))
    if claim.kind in RELATIONS:
        _bound(facts, claim, near, is_of_all)
    elif claim.kind == "among":
        texts = [slot for slot in layout.slots if slot.is_text]
        for slot in texts or [one for one in near if not one.is_single]:
            facts.words[slot] += [] if facts.is_covered(slot) else claim.words
    else:
        _property(facts, claim, near)


def _property(facts: Facts, claim: Claim, near: list[Slot]) -> None:
    layout = facts.layout
    if claim.kind == "unpadded":
        require(not any(slot.is_text for slot in near or layout.slots))
        return
    if claim.kind in ("once", "present"):
        near = [slot for slot in layout.slots if slot.is_text]
        require(len(near) == 1)
    lists = [slot for slot in layout.slots if not slot.is_single]
    slots = [slot for slot in near if slot in lists] or lists
    if claim.kind in ("alike", "once", "present") or not lists:
        slots = near
    require(claim.kind == "alike" or not lists or len({slot.index for slot in slots}) == 1)
    facts.add(claim := claim._replace(terms=tuple(map(layout.key, slots))))
    if claim.kind == "distinct" and lists and slots[1:]:
        # "They all differ" may be said of a row's fields, of the rows, or of one field.
        with contextlib.suppress(Unread):
            facts.add(claim._replace(kind="distinct-rows"))
        layout.doubted.update(filter(facts.never_repeats, slots))
    elif claim.kind == "distinct-rows" and slots[2:]:  # the points may be only some of the fields
        layout.doubted.update(slots)


def _bound(facts: Facts, claim: Claim, near: list[Slot], is_of_all: bool) -> None:
    layout, side = facts.layout, int(IT not in names_in(claim.terms[0]))
    # A bound that comes on its own after "u v w" is the weight's.
    ends = [x for i in layout.pairs() if layout.in_part(i)[2:] for x in layout.in_part(i)[:2]]
    for pool in near, [slot for slot in layout.slots if slot.label or slot.verb is not None]:
        fitting = {slot: [*_relations(facts, claim, slot)] for slot in pool}
        found = {x: [one for one in fitting[x] if is_open(facts, one, side)][:1] for x in pool}
        slots = [slot for slot in pool if found[slot]]
        slots = [slot for slot in slots if is_of_all or slot not in ends] or slots
        meant = _likeliest(layout, slots, is_of_all)
        facts.relations += [found[slot][0] for slot in meant]
        is_plain = all(slot.is_text for slot in slots) or (is_of_all and pool is near)
        if slots[1:] and not is_plain or (slots and pool is not near and near):
            layout.doubted.update(meant)
        is_known = claim.terms[0] in (0, 1) or any(
            x in facts.relations for y in fitting.values() for x in y
        )
        if slots or (any(fitting.values()) and is_known):  # as with "a natural number"
            return
    raise Unread


def _likeliest(layout: Layout, slots: list[Slot], is_of_all: bool) -> list[Slot]:
    """A function's constraints go through its parameters in order, and "each" is a list's item."""
    places = [*(layout.reading.arguments or ())]
    if places and is_of_all:
        return [slot for slot in slots if not slot.is_single] or slots
    first = [index for index in places if any(slot.index == index for slot in slots)][:1]
    return [slot for slot in slots if slot.index in first] or slots


def _relations(facts: Facts, claim: Claim, slot: Slot) -> Iterator[Op]:
    """A length may be a list's or its items'; or, as with a road, a number of the input."""
    whole, name, length = op(claim.kind, *claim.terms), facts.layout.key(slot), op("len", IT)
    ways: list[Expr] = [op("len", name), op("len", op("item", name))]
    is_list = facts.layout.reading.arguments and not slot.is_single
    ways = ways if slot.is_text or is_list else [name] if slot.label else []
    for way in ways:
        with contextlib.suppress(Unread):
            relation = replaced(whole, {length: way, IT: name})
            yield from filter(facts.holds, facts.readings(relation))


def is_open(facts: Facts, relation: Op, side: int) -> bool:
    """Whether nothing bounds what stands on that side of it yet."""
    subject = relation.operands[side]
    inner = subject.operands[0] if isinstance(subject, Op) and subject.symbol == "abs" else subject
    return bool(names_in(subject)) and not any(
        one.operands[side] in (subject, inner) or (one.symbol == "==" and inner in one.operands)
        for one in facts.relations
        if one.symbol != "!="
    )
