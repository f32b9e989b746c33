"""From a statement and its samples to a checker. Each stage returns a new value:

hearing.py      the page              → sentences, with claims in the statement's names
names.py        and the samples       → a tree whose fields have those names
weighing.py     both                  → the claims that the samples bear out, and what is unread
draft/guess.py  those                 → a Spec, with whatever they leave open guessed
draft/write.py  the Spec              → the source of `describe`, which draft/trial.py tries
"""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from submitkit.draft import trial
from submitkit.draft.guess import guess
from submitkit.draft.refusal import Unread, require
from submitkit.draft.spec import Spec
from submitkit.draft.temper import Temper
from submitkit.draft.write import write
from submitkit.judges.page import Page
from submitkit.statement.claims import Said, is_plain
from submitkit.statement.formula import names_of
from submitkit.statement.hearing import Heard, hear
from submitkit.statement.layout import Layout
from submitkit.statement.names import named
from submitkit.statement.phrases import SPAN
from submitkit.statement.promise import promised_maximum
from submitkit.statement.text import plain
from submitkit.statement.weighing import weigh

MOST_QUOTED, LONGEST_QUOTE, MOST_RETRIES = 8, 200, 8
MOST_NAMED = 3  # in a sentence, for it to be likely to compare them
OTHERS = "and more: read the whole statement", "there are too many to list"
REFUSED = "a sample", "the rules as they were read do not allow it"


class Read(NamedTuple):
    spec: Spec
    source: str


def read_statement(page: Page, texts: list[str], parameters: list[str] | None) -> Read:
    """`texts` are the samples' inputs; `parameters` are a function's, or None."""
    require(page.statement.input or page.statement.constraints, "it has no section on the input")
    require(texts, "its samples are empty, or too large")
    heard, layout = named(hear(page, texts, parameters), texts, parameters)
    answer_max, refusals = promised_maximum(heard, [answer for _, answer in page.examples]), []
    for left_out in _omissions(heard):
        try:
            return _read(heard, layout, left_out, texts, answer_max)
        except Unread as refusal:
            refusals.append(refusal)
    raise refusals[-1]


def _omissions(heard: Heard) -> Iterator[list[Said]]:
    """Some claims cannot be met together, so later attempts do without some."""
    awkward = [said for said in heard.everything if not all(map(is_plain, said.claims))]
    awkward.sort(key=lambda said: (said in heard.story, -max(len(str(x)) for x in said.claims)))
    yield []
    yield from ([said] for said in awkward[:MOST_RETRIES])
    yield awkward


def _read(
    heard: Heard, layout: Layout, left_out: list[Said], texts: list[str], answer_max: int | None
) -> Read:
    stated, unread = weigh(heard, layout, left_out)
    stated = replace(stated, unread=_quotes(heard, unread), answer_max=answer_max)
    may_have_graph = heard.language.graph.search(heard.text) is not None
    signs = heard.language.signs
    rules = frozenset(["dag"] if signs["dag"].search(heard.text) else [])  # stories imply this one
    rules |= {"striking"} if heard.language.is_korean else set()
    numbers = frozenset(map(int, re.findall(r"(?<![0-9,.])[0-9]{1,2}(?![0-9,.])", heard.text)))
    temper = Temper(rules=rules, may_have_graph=may_have_graph, numbers=numbers)
    temper = temper._replace(places=_places(heard, layout))
    if unread:  # a draft is likelier to be legal if it keeps what those sentences may be saying
        text = " ".join(said.sentence for said in unread)
        rules |= {"shape", *(rule for rule in signs if signs[rule].search(text))}
        comparing = [said for said in unread if signs["compared"].search(said.sentence)]
        wary = temper._replace(rules=rules, suspects=_suspects(layout, comparing))
        with contextlib.suppress(Unread):
            return _tried(guess(stated, wary), texts, must_read=True)
    return _tried(guess(stated, temper), texts, must_read=False)


def _tried(spec: Spec, texts: list[str], must_read: bool) -> Read:
    source = write(spec)
    description = trial.load(source, spec.reading.arguments is not None)
    if not all(trial.reads(description, text) for text in texts):
        require(not must_read, REFUSED[1])
        spec = replace(spec, unread=(*spec.unread, REFUSED))
        source = write(spec)
    trial.try_out(description)
    return Read(spec, source)


def _suspects(layout: Layout, unread: list[Said]) -> tuple[tuple[str, ...], ...]:
    formulas = (SPAN.findall(said.sentence) for said in unread)
    groups = (
        layout.find_all(*(x for one in some for x in names_of(one[:100]))) for some in formulas
    )
    return tuple(tuple(x.name for x in slots) for slots in groups if len(slots) <= MOST_NAMED)


def _places(heard: Heard, layout: Layout) -> frozenset[str]:
    """The fields that are named in a sentence which speaks of an index, or of a thing's number."""
    telling = (said for said in heard.everything if heard.language.place.search(said.sentence))
    formulas = (one for said in telling for one in SPAN.findall(said.sentence))
    slots = layout.find_all(*(name for one in formulas for name in names_of(one[:100])))
    return frozenset(slot.name for slot in slots)


def _quotes(heard: Heard, unread: dict[Said, str]) -> tuple[tuple[str, str], ...]:
    whole = ((plain(said.sentence), why) for said, why in unread.items())
    short = {x if len(x) <= LONGEST_QUOTE else f"{x[: LONGEST_QUOTE - 1]}…": y for x, y in whole}
    quotes = [*(short | dict(heard.doubts)).items()]
    return (*quotes[: MOST_QUOTED - 1], OTHERS) if quotes[MOST_QUOTED:] else tuple(quotes)
