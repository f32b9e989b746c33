"""What a story adds to the description of the input. Most of it is about something else."""

from submitkit.draft.spec import Expr, Rule
from submitkit.statement.claims import Claim, has, require
from submitkit.statement.facts import Facts
from submitkit.statement.slots import Slot
from submitkit.statement.vague import add_vague, is_open


def add_from_story(facts: Facts, claim: Claim) -> None:
    """Letters, a rule of a graph or a list, and a length or a plain bound where there is none."""
    layout = facts.layout
    if claim.kind == "among":
        lacking = [slot for slot in layout.slots if not facts.is_covered(slot)]
        add_vague(facts, claim, (), is_of_all=True)
        # Gathered from several sentences, they may hold any word that was quoted on the way.
        completed = filter(facts.is_covered, lacking)
        layout.doubted.update(slot for slot in completed if not facts.covers(claim.words, slot))
    elif claim.kind in ("tree", "simple", "connected", "permutation", "distinct"):
        require(not any(slot.is_single for slot in layout.find_all(claim.whole)))
        facts.add(claim)
    elif claim.is_plain or (claim.kind == "==" and has(claim.whole, "len")):
        side = int(isinstance(claim.terms[0], int))
        facts.relate(*(x for x in facts.readings(claim.whole) if is_open(facts, x, side)))


def unlike_things(facts: Facts, count: str) -> Slot | None:
    """What "N towers of different heights" may be said of, unless a rule explains it already."""
    names: set[Expr] = {slot.name for slot in facts.layout.find(count)}
    names |= {int(count)} if count.isdecimal() and len(count) < 4 else set()
    counted = [slot for slot in facts.layout.slots if names & {*facts.layout.times(slot)}]
    if any(Rule.DISTINCT in facts.rules[x.index] or x.index in facts.graphs for x in counted):
        return None
    return next(filter(facts.never_repeats, counted), None)
