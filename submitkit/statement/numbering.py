"""Bounding the number of a thing, such as a city's, by the count of such things.

A Korean statement seldom says so: "the numbers of two cities" follow "the count of cities, N".
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from submitkit.draft.expr import plus
from submitkit.draft.spec import Claim
from submitkit.statement.formula import names_of
from submitkit.statement.glossary import GENERAL, Glossary
from submitkit.statement.resolver import Claims, Resolver

PLACES = "정점", "도시", "마을", "컴퓨터", "지역", "교차로", "지점", "섬", "역", "건물"
NUMBERED = re.compile(r"⟦([A-Za-z][^⟧]*)⟧ ?번 ?([가-힣]+?)(?:[과와을를이가의]|에서?|으?로)? ")
WAY = re.compile(
    r"⟦(\w[^⟧]*)⟧ ?(?:에서|[와과]) ⟦(\w[^⟧]*)⟧ ?(?:으?로 (?:가|향|이동)|사이에|[을를] (?:잇|연결))"
)
COUNTED = (
    r"⟦([A-Za-z])[^⟧]*⟧ ?(?:\([^()]*\))? ?(?:개|명|마리|대)의 (?:[가-힣]+ )?{0}"
    r"|{0}[가-힣]*[은는] [가-힣 ]*⟦[01]⟧ ?번?부터 ⟦([A-Za-z])"
)
MOST_THINGS = 100


class Numbering(NamedTuple):
    names: dict[str, list[str]]  # the names that number things, by the name that counts them
    may_start_at_zero: bool
    counts_of_pairs: set[str]  # those counts whose things are themselves pairs

    @classmethod
    def of(cls, glossary: Glossary, text: str) -> "Numbering":
        """Find the numbered things. `text` is all the sentences of the statement."""
        text, names = text.replace("노드", "정점"), dict[str, list[str]]()
        counts_of_pairs = set()
        for name, thing in [*dict.fromkeys(_things(glossary, text))][:MOST_THINGS]:
            counts = [x.name for x in glossary.entries if x.words[-2:] == [thing, "수"]]
            counts = counts or [*map("".join, re.findall(COUNTED.format(thing), text))]
            if counts and thing not in GENERAL:
                names.setdefault(counts[0], []).extend(names_of(name[:100])[:1])
                if glossary.widths.get(name) == 2 and thing not in PLACES:
                    counts_of_pairs.add(counts[0])
        return cls(names, re.search("⟦0⟧ ?번?부터", text) is not None, counts_of_pairs)

    def claims(self, resolver: Resolver) -> Claims:
        """Yield a range for each thing's number that has no bound, if the samples agree."""
        layout = resolver.layout
        for count, names in self.names.items():
            sizes = [slot for slot in layout.find(count) if slot.is_scalar and slot.is_number]
            slots = [x for x in layout.find_all(*names) if x.is_number]
            slots = [x for x in slots if x not in sizes and x.name not in layout.reading.counters]
            for size in sizes[:1]:
                # "M pairs of letters" says how many rows there are, and not how many letters.
                if count in self.counts_of_pairs and any(size.name in x.loop_counts for x in slots):
                    continue
                is_below = all(resolver.holds(Claim("<", (x.name, size.name))) for x in slots)
                has_zero = self.may_start_at_zero or any(0 in x.seen for x in slots)
                first = 0 if is_below and has_zero else 1
                tops = {x.terms[1] for x in resolver.spec.about(size, "<=")}
                for slot in slots:
                    ends = (first, slot.name), (slot.name, plus(size.name, first - 1))
                    claims = [Claim("<=", pair) for pair in ends]
                    is_free = all(x.terms[1] in tops for x in resolver.spec.about(slot, "<", "<="))
                    if is_free and all(map(resolver.holds, claims)):
                        yield from claims


def _things(glossary: Glossary, text: str) -> Iterator[tuple[str, str]]:
    """Yield each name that may be the number of a thing, with that thing."""
    for name, words in glossary.entries:
        if words[-1] in ("번호", "쌍"):
            yield from ((name, x) for x in [x for x in words if x not in ("번호", "쌍")][-1:])
        elif words[-1] in PLACES or glossary.widths.get(name) == 2:
            yield name, words[-1]
    yield from NUMBERED.findall(text)
    yield from ((name, place) for ends in WAY.findall(text) for name in ends for place in PLACES)
