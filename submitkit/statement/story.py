"""What a story adds to the description of the input. Most of it is about something else."""

from submitkit.draft.evidence import covers
from submitkit.draft.expr import Expr, has, replaced
from submitkit.draft.positions import has_bound
from submitkit.draft.reading import Slot
from submitkit.draft.spec import GRAPH_RULES, Claim, doubt
from submitkit.statement.claims import IT, is_plain
from submitkit.statement.facts import Claims, Facts
from submitkit.statement.vague import is_open


def of_story(facts: Facts, claim: Claim) -> Claims:
    """Letters, a rule of a graph or a list, and a length or a bound where there is none."""
    layout, is_of_items = facts.layout, any(x == IT or "_i" in x for x in claim.names)
    if claim.kind == "among":
        yield from _letters(facts, claim)
    elif claim.kind in ("tree", "simple", "connected", "permutation", "distinct"):
        if not any(slot.is_single for slot in layout.find_all(claim.whole)):
            yield from facts.of(claim)
    elif is_plain(claim) and is_of_items and not layout.find_all(claim.whole):
        yield from _unnamed_bound(facts, claim)
    elif claim.kind in ("<", "<=") or (claim.kind == "==" and has(claim.whole, "len")):
        side = int(isinstance(claim.terms[0], int))
        # Commands are often described in the story, with all their bounds.
        is_command = any(slot.verb is not None for slot in layout.find_all(claim.whole))
        found = facts.readings(claim.whole)
        yield from facts.kept(*(x for x in found if is_command or is_open(facts.spec, x, side)))


def _letters(facts: Facts, claim: Claim) -> Claims:
    for slot in (x for x in facts.layout.slots if x.is_text and not facts.is_covered(x)):
        seen, words = {*"".join(slot.seen), *slot.seen}, [*facts.spec.among(slot), *claim.words]
        if seen & {*"".join(claim.words)}:
            yield claim._replace(terms=(slot.name,))
            # Gathered from several sentences, they may hold any word that was quoted on the way.
            if covers(words, slot) and not covers(claim.words, slot) and {*words} - seen:
                yield doubt(slot)


def _unnamed_bound(facts: Facts, claim: Claim) -> Claims:
    """It may be said of the one list that lacks a bound."""
    items = [x for x in facts.layout.slots if x.is_number and x.loops and not facts.spec.among(x)]
    lacking = [slot for slot in items if not has_bound(facts.spec, slot, 0)]
    for slot in lacking if len({x.line for x in lacking}) == 1 else ():
        relation = replaced(claim.whole, {claim.names[0]: slot.name})
        yield from [*facts.kept(*facts.readings(relation)), doubt(slot)]


def unlike_things(facts: Facts, count: str) -> Slot | None:
    """What "N towers of different heights" may be said of, unless a rule explains it already."""
    names: set[Expr] = {slot.name for slot in facts.layout.find(count)}
    names |= {int(count)} if count.isdecimal() and len(count) < 4 else set()
    counted = [slot for slot in facts.layout.slots if names & {*slot.times}]
    if any(facts.spec.about(slot, "distinct", *GRAPH_RULES) for slot in counted):
        return None
    return next(filter(facts.never_repeats, counted), None)
