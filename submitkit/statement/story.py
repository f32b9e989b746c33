"""Resolving what a story adds to the input's description. Most of it is about something else."""

from submitkit.draft.evidence import covers
from submitkit.draft.expr import Expr, has, replaced
from submitkit.draft.positions import has_bound
from submitkit.draft.reading import Slot
from submitkit.draft.spec import GRAPH_RULES, Claim, unsure_claim
from submitkit.statement.claims import IT, is_plain
from submitkit.statement.implicit import is_unbounded
from submitkit.statement.resolver import Claims, Resolver


def resolve_story_claim(resolver: Resolver, claim: Claim) -> Claims:
    """Resolve a story's claim, if it is of a kind that a story is trusted with.

    Those are letters, a rule of a graph or a list, and a length or a bound where there is none.
    """
    layout, is_of_items = resolver.layout, any(x == IT or "_i" in x for x in claim.names)
    if claim.kind == "among":
        yield from _letters(resolver, claim)
    elif claim.kind in ("tree", "simple", "connected", "permutation", "distinct"):
        if not any(slot.is_scalar for slot in layout.find_all(claim.expr)):
            yield from resolver.resolve(claim)
    elif is_plain(claim) and is_of_items and not layout.find_all(claim.expr):
        yield from _unnamed_bound(resolver, claim)
    elif claim.kind in ("<", "<=") or (claim.kind == "==" and has(claim.expr, "len")):
        side = int(isinstance(claim.terms[0], int))
        # Commands are often described in the story, with all their bounds.
        is_command = any(slot.command is not None for slot in layout.find_all(claim.expr))
        found = resolver.interpretations(claim.expr)
        yield from resolver.verified(
            *(x for x in found if is_command or is_unbounded(resolver.spec, x, side))
        )


def _letters(resolver: Resolver, claim: Claim) -> Claims:
    for slot in (x for x in resolver.layout.slots if x.is_text and not resolver.is_covered(x)):
        seen, words = (
            {*"".join(slot.seen), *slot.seen},
            [*resolver.spec.stated_values(slot), *claim.words],
        )
        if seen & {*"".join(claim.words)}:
            yield claim._replace(terms=(slot.name,))
            # Gathered from several sentences, they may hold any word that was quoted on the way.
            if covers(words, slot) and not covers(claim.words, slot) and {*words} - seen:
                yield unsure_claim(slot)


def _unnamed_bound(resolver: Resolver, claim: Claim) -> Claims:
    """Apply a bound that names no field to the one list that lacks a bound, as unsure."""
    items = [
        x
        for x in resolver.layout.slots
        if x.is_number and x.loops and not resolver.spec.stated_values(x)
    ]
    lacking = [slot for slot in items if not has_bound(resolver.spec, slot, 0)]
    for slot in lacking if len({x.line for x in lacking}) == 1 else ():
        relation = replaced(claim.expr, {claim.names[0]: slot.name})
        yield from [*resolver.verified(*resolver.interpretations(relation)), unsure_claim(slot)]


def field_said_to_differ(resolver: Resolver, count: str) -> Slot | None:
    """Find the field that "N towers of different heights" may be about.

    Return None if a known rule explains those words already.
    """
    names: set[Expr] = {slot.name for slot in resolver.layout.find(count)}
    names |= {int(count)} if count.isdecimal() and len(count) < 4 else set()
    counted = [slot for slot in resolver.layout.slots if names & {*slot.loop_counts}]
    if any(resolver.spec.about(slot, "distinct", *GRAPH_RULES) for slot in counted):
        return None
    return next(filter(resolver.never_repeats, counted), None)
