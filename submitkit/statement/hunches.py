"""Relations that the samples keep, and that a statement read only in part may well ask for."""

from itertools import combinations, permutations

from submitkit.draft.spec import op
from submitkit.statement.claims import Said
from submitkit.statement.facts import Facts
from submitkit.statement.formula import names_of
from submitkit.statement.phrases import SPAN

MOST_NAMED = 3  # in a sentence, for it to be likely to compare them


def add_hunches(facts: Facts, unread: list[Said]) -> None:
    layout = facts.layout
    lengths = [slot for slot in layout.slots if layout.reading.arguments and not slot.label]
    tops = {x.operands[0]: x.operands[1] for x in facts.relations if x.symbol == "<="}
    hunches = [
        op("==", a.name, b.name)
        for a, b in combinations(lengths, 2)
        if len({tops[x.name] for x in (a, b) if type(tops.get(x.name)) is int}) < 2
    ]
    for said in unread:
        names = {name for math in SPAN.findall(said.sentence) for name in names_of(math[:100])}
        named = [x for x in layout.slots if any(x in layout.find(name) for name in names)]
        for a, b in permutations(named, 2) if len(named) <= MOST_NAMED else ():
            if not a.is_text and (b.is_single or a.is_single or a.index == b.index):
                hunches.append(op("<=", a.name, op("len", b.name) if b.is_text else b.name))
    for hunch in filter(facts.holds, hunches):
        is_equality = hunch.symbol == "<=" and facts.holds(op("==", *hunch.operands))
        facts.relations += [] if is_equality else [hunch]
