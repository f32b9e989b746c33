"""From a statement and its samples to a Spec.

text.py gives sentences, and phrases.py their claims. block.py, binding.py or names.py gives a shape
whose slots have the statement's names. weighing.py keeps the claims that the samples bear out, as
facts.py holds them; and build.py writes those as a Spec, with the ranges of bounds.py.
"""

import contextlib
import copy
import re
from collections.abc import Iterator
from itertools import islice

from submitkit.draft.check import obeys
from submitkit.draft.evidence import Evidence
from submitkit.draft.spec import Spec, op
from submitkit.judges.page import LONGEST_PART, Page
from submitkit.statement import names
from submitkit.statement.binding import as_cases, bind
from submitkit.statement.block import read_block
from submitkit.statement.build import Builder
from submitkit.statement.claims import UNNAMED, Said, Unread, has
from submitkit.statement.english import ENGLISH
from submitkit.statement.facts import Facts
from submitkit.statement.hunches import add_hunches
from submitkit.statement.korean import KOREAN
from submitkit.statement.phrases import Listener
from submitkit.statement.powers import with_powers
from submitkit.statement.slots import Layout
from submitkit.statement.text import listings, plain, sentences
from submitkit.statement.weighing import Weigher

MOST_SENTENCES = 200  # of one part
MOST_QUOTED, LONGEST_QUOTE, MOST_RETRIES = 8, 200, 8
OTHERS = "and more: read the whole statement"
REFUSED = "a sample, which the rules as they were read do not allow"


class Reader:
    """`texts` are the samples' inputs; `parameters` are a function's, or None."""

    def __init__(self, page: Page, texts: list[str], parameters: list[str] | None):
        statement = page.statement
        parts = (part[:LONGEST_PART].replace("\0", "") for part in statement)
        whole, self.flat_powers = with_powers("\0".join(parts), page.is_copied)
        self.is_cut = any(part[LONGEST_PART:] for part in statement)
        story, described, listed, output = whole.split("\0")
        if parameters is not None:  # a function has no Input section, so a copied one is its list
            described, listed = "", f"{described}\n{listed}"
        self.parameters, self.texts = parameters, texts
        is_korean = len(re.findall("[가-힣]+", whole)) > len(re.findall(r" [a-z]{3,} ", whole))
        self.language = KOREAN if is_korean else ENGLISH
        self.is_about_graphs = self.language.graph.search(whole) is not None
        self.blocks = listings(described) if self.language is ENGLISH else []
        aside, self.listener = Listener(self.language), Listener(self.language)
        self.story = self._hear(aside, f"{story}\n{output}")
        self.listener.glosses |= aside.glosses if parameters else {}
        self.described = self._hear(self.listener, described, may_introduce=not self.blocks)
        self.listed = self._hear(self.listener, listed)
        self.heard = self.described + self.listed
        self.layout = self._layout()
        subscripts = re.findall(r"_\{?(\w)\b|(\w)\W{0,2}-th", whole)
        self.layout.subscripts = {*"ijk", *map("".join, subscripts)}
        names.spell_out(self.layout, self.heard)
        prose = [plain(said.sentence) for said in self.described + self.story]
        names.label_commands(self.layout, "\n".join([*map("\n".join, self.blocks), *prose]))

    def _hear(self, listener: Listener, text: str, may_introduce: bool = False) -> list[Said]:
        found = sentences(text, self.parameters or [], self.language is KOREAN)
        heard = [listener.hear(one, may_introduce) for one in islice(found, MOST_SENTENCES)]
        for said in heard[MOST_SENTENCES - 1 :]:  # it stands for all that goes unread
            said.is_garbled = True
        return heard

    def _layout(self) -> Layout:
        if self.parameters is not None:
            layout = names.label_arguments(self.texts, self.parameters, self.listed, self.story)
            names.measure_words(layout, self.listed)
            return layout
        if not self.blocks:
            return self._in_prose()
        with contextlib.suppress(Unread):
            return read_block(self.blocks, self.texts)
        for line in [line for block in self.blocks for line in block][:MOST_SENTENCES]:
            self.listener.hear(f"The next line has ⟦{line}⟧", may_introduce=True)
        layout = self._in_prose()
        layout.doubted.update(layout.slots[-1:])
        return layout

    def _in_prose(self) -> Layout:
        claims = [
            one
            for said in self.heard
            for claim in said.claims
            for one in claim.about(tuple(x for x in said.topic if str(x).startswith(UNNAMED)))
        ]
        layout = bind(self.listener.mentions.found, claims, self.texts)
        return as_cases(layout, self.texts) if any(has(x.whole, "sum") for x in claims) else layout

    def specs(self) -> Iterator[Spec]:
        """The best first. Some claims cannot be met together, so the later ones do without some."""
        awkward = [x for x in self.heard + self.story if not all(c.is_plain for c in x.claims)]
        awkward.sort(key=lambda said: (said in self.story, -max(len(str(x)) for x in said.claims)))
        for left_out in [[], *([said] for said in awkward[:MOST_RETRIES]), awkward]:
            with contextlib.suppress(Unread):
                spec = self._spec(left_out, is_wary=False)
                if not spec.is_sure:
                    with contextlib.suppress(Unread):
                        yield self._spec(left_out, is_wary=True)
                yield spec

    def _spec(self, left_out: list[Said], is_wary: bool) -> Spec:
        """`is_wary`: it will be a draft, which is likelier to be legal if it keeps to hunches."""
        layout = copy.deepcopy(self.layout)
        known, facts = Evidence(layout.reading, is_bold=False), Facts(layout)
        claims = [y for said in self.heard for x in said.claims for y in x.about(said.topic)]
        names.name_slots(layout, known, claims)
        for slot, length in layout.lengths.items():
            facts.relate(*facts.readings(op("==", op("len", layout.key(slot)), length)))
        weigher = Weigher(facts, self.language, left_out)
        unread = weigher.unread(self.described, self.listed, self.story)
        if is_wary:
            add_hunches(facts, unread)
        builder = Builder(facts, known, self.is_about_graphs, is_wary and bool(unread))
        spec = builder.spec(self._quotes(unread))
        if not all(obeys(spec, text) for text in self.texts):
            return spec._replace(unread=(*spec.unread, REFUSED))
        return spec

    def _quotes(self, unread: list[Said]) -> list[str]:
        quotes = [plain(said.sentence) for said in unread]
        quotes = [x if len(x) <= LONGEST_QUOTE else f"{x[: LONGEST_QUOTE - 1]}…" for x in quotes]
        quotes += [f"{x} may be a power, which copying has flattened" for x in self.flat_powers]
        quotes += [f"all past {LONGEST_PART:,} characters of a section"] if self.is_cut else []
        quotes = list(dict.fromkeys(quotes))
        return [*quotes[: MOST_QUOTED - 1], OTHERS] if quotes[MOST_QUOTED:] else quotes
