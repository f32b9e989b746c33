"""From a statement and its samples to a Spec.

text.py → sentences; phrases.py → claims; block.py or binding.py → a shape whose slots have names;
facts.py → the claims that the samples bear out; bounds.py and build.py → the Spec.
"""

import contextlib
import copy
import re
from collections.abc import Iterator
from itertools import islice

from submitkit.draft.arguments import read_arguments
from submitkit.draft.evidence import Evidence
from submitkit.draft.spec import CASES, Expr, Spec, names_in, op, replaced
from submitkit.judges.page import Statement
from submitkit.statement import binding
from submitkit.statement.block import read_block
from submitkit.statement.build import Builder
from submitkit.statement.english import ENGLISH
from submitkit.statement.facts import GRAPH_RULES, Facts, require
from submitkit.statement.formula import Claim, Unread
from submitkit.statement.korean import KOREAN
from submitkit.statement.phrases import UNNAMED, Listener, Said, about, is_vague
from submitkit.statement.slots import Layout
from submitkit.statement.text import JOINER, listings, plain, sentences, with_powers
from submitkit.statement.vague import add_vague, is_open

MOST_SENTENCES = 200  # of one part
MOST_QUOTED, LONGEST_QUOTE, MOST_RETRIES = 8, 200, 8
FOREIGN = re.compile(rf"[^\W\d_a-zA-Z가-힣{JOINER}]{{3}}")


class Reader:
    """`texts` are the samples' inputs; `parameters` those of a function, or None."""

    def __init__(
        self, statement: Statement, texts: list[str], parameters: list[str] | None
    ) -> None:
        whole, self.flat_powers = with_powers("\0".join(statement))
        self.statement, self.parameters = Statement(*whole.split("\0", 3)), parameters or []
        self.language = KOREAN if re.search("[가-힣]", whole) else ENGLISH
        self.is_about_graphs = self.language.graph.search(whole) is not None
        self.blocks = listings(self.statement.input) if self.language is ENGLISH else []
        if parameters is not None:  # a function has no Input section, so one that is copied is this
            self.statement = self.statement._replace(
                input="", constraints="\n".join(self.statement[1:3])
            )
        listener = Listener(self.language)
        self.described = self._hear(listener, self.statement.input, not self.blocks)
        self.constraints = self._hear(listener, self.statement.constraints)
        story = self._hear(Listener(self.language), self.statement.story)
        self.story = story + self._hear(Listener(self.language), self.statement.output)
        self.layout = self._layout(listener, texts, parameters)
        self.layout.subscripts = {
            *"ijk",
            *re.findall(r"_\{?(\w)\b", whole),
            *re.findall(r"(\w)\W{0,2}-th", whole),
        }
        _spell_out(self.layout, self.described + self.constraints)
        binding.name_commands(
            self.layout,
            "\n".join(
                map(
                    " ".join,
                    [
                        [y for x in self.blocks for y in x],
                        [plain(x.sentence) for x in self.described + self.story],
                    ],
                )
            ),
        )

    def _hear(self, listener: Listener, text: str, may_introduce: bool = False) -> list[Said]:
        heard = [
            listener.hear(x, may_introduce)
            for x in islice(
                sentences(text, self.parameters, self.language is KOREAN), MOST_SENTENCES
            )
        ]
        for said in heard[MOST_SENTENCES - 1 :]:  # what follows it goes unread
            said.is_garbled = True
        return heard

    def _layout(self, listener: Listener, texts: list[str], parameters: list[str] | None) -> Layout:
        if parameters is not None:
            if (reading := read_arguments(texts, parameters)) is None:
                raise Unread
            return binding.bind_arguments(reading, [said.sentence for said in self.constraints])
        with contextlib.suppress(Unread, IndexError):
            return (
                read_block(self.blocks, texts) if self.blocks else self._in_prose(listener, texts)
            )
        for line in (line for block in self.blocks for line in block):
            listener.hear(f"The line has ⟦{line}⟧", may_introduce=True)
        layout = self._in_prose(listener, texts)
        layout.doubted.update(layout.slots[-1:])
        return layout

    def _in_prose(self, listener: Listener, texts: list[str]) -> Layout:
        claims = [
            new
            for said in self.described + self.constraints
            for claim in said.claims
            for new in about(claim, tuple(x for x in said.topic if UNNAMED in str(x)))
        ]
        layout = binding.bind(listener.mentions, claims, texts)
        return (
            binding.as_cases(layout, texts)
            if "'sum'" in str([x.claims for x in self.described + self.constraints])
            else layout
        )

    def specs(self) -> Iterator[Spec]:
        """The best first; then, as some claims cannot be met together, ones that do without some."""
        heard = self.described + self.constraints
        awkward = sorted((x for x in heard if _awkwardness(x)), key=_awkwardness, reverse=True)
        for left_out in [[], *([one] for one in awkward[:MOST_RETRIES]), awkward]:
            with contextlib.suppress(Unread):
                yield self._spec(left_out)

    def _spec(self, left_out: list[Said]) -> Spec:
        layout = copy.deepcopy(self.layout)
        known, heard = Evidence(layout.reading, is_bold=False), self.described + self.constraints
        _prepare(
            layout,
            known,
            [claim for said in heard for one in said.claims for claim in about(one, said.topic)],
        )
        facts, unread = Facts(layout), [said for said in heard if self._says_more(said)]
        for slot, length in layout.lengths.items():
            facts.relate(*facts.readings(op("==", op("len", slot.label), length)))
        pairs = [(said, claim) for said in heard for claim in said.claims]
        # The plain claims go first, since they settle what the others are about.
        for said, claim in sorted(pairs, key=lambda x: is_vague(x[1]) or x[1].kind in GRAPH_RULES):
            is_left_out = said in left_out and _is_awkward(claim)
            if is_left_out or not self._is_kept(facts, said, claim):
                unread += [said] if claim.kind != "among" or self.blocks else []
        unread += [said for said in self.story if not self._is_settled(facts, said, bool(left_out))]
        quotes = [plain(x.sentence)[:LONGEST_QUOTE] for x in heard + self.story if x in unread]
        quotes += [
            f"{flat} is taken for a power whose raised type was lost" for flat in self.flat_powers
        ]
        quotes = list(dict.fromkeys(quotes))
        if quotes[MOST_QUOTED:]:
            quotes[MOST_QUOTED - 1 :] = [f"and {len(quotes) - MOST_QUOTED + 1} more sentences"]
        return Builder(facts, known, self.is_about_graphs, bool(quotes)).spec(quotes)

    def _says_more(self, said: Said) -> bool:
        """Than its claims do. In a list of constraints, and in a pledge, every word counts."""
        language = self.language
        if said.is_garbled or FOREIGN.search(said.rest):
            return True
        if language.filler and (said in self.constraints or language.pledge.search(said.sentence)):
            is_either = " or " in said.rest and all(x.kind != "among" for x in said.claims)
            return is_either or not set(re.findall("[a-z]+", said.rest.lower())) <= language.filler
        return language.promise.search(said.rest) is not None

    def _is_settled(self, facts: Facts, said: Said, is_wary: bool) -> bool:
        """A story is no list of constraints, but what it says of the input is worth keeping to."""
        if self.language.pledge.search(said.sentence):
            claims = [one for one in said.claims if not (is_wary and _is_awkward(one))]
            kept = [one for one in claims if self._is_kept(facts, said, one)]
            return bool(kept) and kept == said.claims and not self._says_more(said)
        for claim in (one for one in said.claims if not (is_wary and _is_awkward(one))):
            with contextlib.suppress(Unread):
                _add_from_story(facts, claim)
        return True

    def _is_kept(self, facts: Facts, said: Said, claim: Claim) -> bool:
        try:
            if is_vague(claim):
                add_vague(facts, claim, said.topic, bool(self.language.every.search(said.sentence)))
            else:
                facts.add(claim)
        except Unread:
            # "Positive integers (0 <= a_i)" is a slip, and the formula tells.
            lows = [
                x.terms[0] for x in said.claims if x.kind == "<=" and x.terms[1:] == claim.terms[1:]
            ]
            return claim.terms[:1] == (1,) and 0 in lows
        return True


def _add_from_story(facts: Facts, claim: Claim) -> None:
    """A rule of a graph or a list, letters, and a plain bound where there is none."""
    whole = op(claim.kind, *claim.terms)
    if claim.kind == "among":
        add_vague(facts, claim, (), is_of_all=True)
    elif claim.kind in (*GRAPH_RULES, "permutation", "distinct"):
        require(not any(slot.is_single for slot in facts.layout.find_all(whole)))
        facts.add(claim)
    elif claim.kind in ("<", "<=") or (claim.kind == "==" and "'len'" in str(claim)):
        require(claim.kind == "==" or len(names_in(whole)) == 1)
        side = int(isinstance(claim.terms[0], int))
        facts.relate(*(one for one in facts.readings(whole) if is_open(facts, one, side)))


def _spell_out(layout: Layout, heard: list[Said]) -> None:
    """A name that is no value of the input may stand for a length, as in "s has n letters"."""
    meanings: dict[Expr, Expr] = {}
    for kind, terms, _ in (claim for said in heard for claim in said.claims):
        for name, term in (terms, terms[::-1]) if kind == "==" else ():
            if (
                isinstance(name, str)
                and not layout.find(name)
                and "'len'" in str(term)
                and layout.find_all(term)
            ):
                meanings.setdefault(name, term)
    for said in heard:
        claims = (
            x._replace(terms=tuple(replaced(t, meanings) for t in x.terms)) for x in said.claims
        )
        said.claims = [x for x in claims if x.kind != "==" or x.terms[0] != x.terms[1]]


def _is_awkward(claim: Claim) -> bool:
    return claim.kind != "among" and (
        claim.kind not in ("<", "<=")
        or len(names_in(op("tuple", *claim.terms))) > 1
        or "'sum'" in str(claim)
    )


def _awkwardness(said: Said) -> int:
    return max(
        (
            len(str(claim)) + 100 * (claim.kind not in ("<", "<="))
            for claim in said.claims
            if _is_awkward(claim)
        ),
        default=0,
    )


def _prepare(layout: Layout, known: Evidence, claims: list[Claim]) -> None:
    """Gives each slot its name in the checker, and settles whether its digits are a word."""
    counters, arguments = layout.reading.shape.counters(), layout.reading.arguments or {}
    for slot in layout.slots:
        seen = layout.seen(slot)
        label = (
            (slot.alias or slot.label).replace(JOINER, "_")
            if not slot.label.startswith(UNNAMED)
            else ""
        )
        label = re.sub(r"_(?=\d)|[^\w]", "", label.lower(), flags=re.A)[:30]
        usual = (
            "nmk"
            if slot.variable in counters
            else "xyz"
            if slot.is_single
            else ["values"]
            if slot.is_list
            else "abcd"
        )
        slot.name = (
            CASES if slot.index < 0 else known.name(*([label] if label.isidentifier() else usual))
        )
        own = [
            claim
            for claim in claims
            if claim.terms
            and slot in layout.find_all(claim.terms[0]) + layout.find_all(claim.terms[-1])
        ]
        words = {word for claim in own if claim.kind == "among" for word in claim.words}
        is_number = all(re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?", str(x)) for x in seen)
        has_bound = any(
            x.kind in ("<", "<=")
            and isinstance(x.terms[0], str)
            and slot in layout.find(x.terms[0])
            for x in own
        )
        is_spelled = (
            not has_bound
            and not {*map(str, seen)} <= words
            and (
                {*"".join(map(str, seen))} <= words
                or (any("'len'" in str(x) for x in own) and not slot.is_spread)
            )
        )
        if arguments:
            slot.is_text = any(type(one) is str for one in seen)
        else:
            slot.is_text = (
                slot in layout.lengths
                or not is_number
                or (is_spelled and slot.variable not in counters and slot.index >= 0)
            )
        if slot.is_single and slot.index >= 0 and not slot.is_text:
            known.names[slot.variable] = slot.name
            known.columns[slot.name] = [
                (r, slot.values(x)) for r, x in enumerate(layout.reading.records)
            ]
