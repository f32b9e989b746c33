"""What a story adds to the description of the input. Most of it is about something else."""

from submitkit.draft.evidence import covers
from submitkit.draft.expr import Expr, has
from submitkit.draft.reading import Slot
from submitkit.draft.spec import GRAPH_RULES, Claim, doubt
from submitkit.statement.claims import is_plain
from submitkit.statement.facts import Claims, Facts
from submitkit.statement.vague import is_open


def of_story(facts: Facts, claim: Claim) -> Claims:
    """Letters, a rule of a graph or a list, and a length or a plain bound where there is none."""
    layout = facts.layout
    if claim.kind == "among":
        for slot in (x for x in layout.slots if x.is_text and not facts.is_covered(x)):
            yield claim._replace(terms=(slot.name,))
            # Gathered from several sentences, they may hold any word that was quoted on the way.
            is_completed = covers([*facts.spec.among(slot), *claim.words], slot)
            yield from [doubt(slot)] * (is_completed and not covers(claim.words, slot))
    elif claim.kind in ("tree", "simple", "connected", "permutation", "distinct"):
        if not any(slot.is_single for slot in layout.find_all(claim.whole)):
            yield from facts.of(claim)
    elif is_plain(claim) or (claim.kind == "==" and has(claim.whole, "len")):
        side = int(isinstance(claim.terms[0], int))
        yield from facts.kept(
            *(x for x in facts.readings(claim.whole) if is_open(facts.spec, x, side))
        )


def unlike_things(facts: Facts, count: str) -> Slot | None:
    """What "N towers of different heights" may be said of, unless a rule explains it already."""
    names: set[Expr] = {slot.name for slot in facts.layout.find(count)}
    names |= {int(count)} if count.isdecimal() and len(count) < 4 else set()
    counted = [slot for slot in facts.layout.slots if names & {*slot.times}]
    if any(facts.spec.about(slot, "distinct", *GRAPH_RULES) for slot in counted):
        return None
    return next(filter(facts.never_repeats, counted), None)
