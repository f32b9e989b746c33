"""Reading a statement and its samples into a checker. Each stage returns a new value:

parsing.py      the page              → sentences, with claims in the statement's names
names.py        and the samples       → a tree whose fields have those names
selection.py    both                  → the claims that hold in the samples, and what is unread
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
from submitkit.draft.notes import A_SAMPLE, MORE
from submitkit.draft.options import GuessOptions
from submitkit.draft.refusal import NO_SAMPLES, Unread, require
from submitkit.draft.spec import Spec
from submitkit.draft.write import write
from submitkit.judges.page import Page
from submitkit.statement.answer_bound import answer_bound
from submitkit.statement.claims import ParsedSentence, is_plain
from submitkit.statement.formula import names_of
from submitkit.statement.layout import Layout
from submitkit.statement.names import name_fields
from submitkit.statement.parsing import ParsedStatement, parse_statement
from submitkit.statement.phrases import SPAN
from submitkit.statement.selection import select_claims
from submitkit.statement.text import plain
from submitkit.translation import translatable

MOST_QUOTED, LONGEST_QUOTE, MOST_RETRIES = 8, 200, 8
MOST_NAMED = 3  # A sentence that names more fields than this is unlikely to compare them.
OTHERS = MORE, translatable("there are too many to list")
REFUSED = A_SAMPLE, translatable("it breaks the rules as the kit understood them")


class ReadChecker(NamedTuple):
    spec: Spec
    source: str


def read_statement(page: Page, texts: list[str], parameters: list[str] | None) -> ReadChecker:
    """Read a page's statement into a checker, or raise Unread.

    `texts` are the samples' inputs. `parameters` is None unless the solution is a function.
    """
    require(
        page.statement.input or page.statement.constraints,
        translatable("the statement has no section on the input"),
    )
    require(texts, NO_SAMPLES)
    parsed, layout = name_fields(parse_statement(page, texts, parameters), texts, parameters)
    answer_max, refusals = answer_bound(parsed, [answer for _, answer in page.examples]), []
    for left_out in _omissions(parsed):
        try:
            return _read(parsed, layout, left_out, texts, answer_max)
        except Unread as refusal:
            refusals.append(refusal)
    raise refusals[-1]


def _omissions(parsed: ParsedStatement) -> Iterator[list[ParsedSentence]]:
    """Yield the sentences to leave out in each attempt, as some claims cannot be met together."""
    complicated = [one for one in parsed.all_sentences if not all(map(is_plain, one.claims))]
    complicated.sort(key=lambda one: (one in parsed.story, -max(len(str(x)) for x in one.claims)))
    yield []
    yield from ([sentence] for sentence in complicated[:MOST_RETRIES])
    yield complicated


def _read(
    parsed: ParsedStatement,
    layout: Layout,
    left_out: list[ParsedSentence],
    texts: list[str],
    answer_max: int | None,
) -> ReadChecker:
    stated, unread = select_claims(parsed, layout, left_out)
    stated = replace(stated, unread=_quotes(parsed, unread), answer_max=answer_max)
    may_have_graph = parsed.language.graph.search(parsed.text) is not None
    rule_hints = parsed.language.rule_hints
    # A story may imply that a graph is acyclic, so the whole text is searched for this rule.
    rules = frozenset(["dag"] if rule_hints["dag"].search(parsed.text) else [])
    rules |= {"striking"} if parsed.language.is_korean else set()
    numbers = frozenset(map(int, re.findall(r"(?<![0-9,.])[0-9]{1,2}(?![0-9,.])", parsed.text)))
    options = GuessOptions(rules=rules, may_have_graph=may_have_graph, numbers=numbers)
    options = options._replace(index_fields=_index_fields(parsed, layout))
    if unread:  # A draft is likelier to be legal if it keeps what those sentences may be saying.
        text = " ".join(sentence.text for sentence in unread)
        rules |= {"shape", *(rule for rule in rule_hints if rule_hints[rule].search(text))}
        comparing = [one for one in unread if rule_hints["compared"].search(one.text)]
        cautious = options._replace(
            rules=rules, compared_fields=_compared_fields(layout, comparing)
        )
        with contextlib.suppress(Unread):
            return _write_and_try(guess(stated, cautious), texts, must_read=True)
    return _write_and_try(guess(stated, options), texts, must_read=False)


def _write_and_try(spec: Spec, texts: list[str], must_read: bool) -> ReadChecker:
    source = write(spec)
    description = trial.load(source, spec.reading.arguments is not None)
    if not all(trial.reads(description, text) for text in texts):
        require(not must_read, REFUSED[1])
        spec = replace(spec, unread=(*spec.unread, REFUSED))
        source = write(spec)
    trial.try_out(description)
    return ReadChecker(spec, source)


def _compared_fields(layout: Layout, unread: list[ParsedSentence]) -> tuple[tuple[str, ...], ...]:
    formulas = (SPAN.findall(sentence.text) for sentence in unread)
    groups = (
        layout.find_all(*(x for one in some for x in names_of(one[:100]))) for some in formulas
    )
    return tuple(tuple(x.name for x in slots) for slots in groups if len(slots) <= MOST_NAMED)


def _index_fields(parsed: ParsedStatement, layout: Layout) -> frozenset[str]:
    """Return the fields named in a sentence that speaks of an index, or of a thing's number."""
    with_index = (
        one for one in parsed.all_sentences if parsed.language.index_words.search(one.text)
    )
    formulas = (one for sentence in with_index for one in SPAN.findall(sentence.text))
    slots = layout.find_all(*(name for one in formulas for name in names_of(one[:100])))
    return frozenset(slot.name for slot in slots)


def _quotes(
    parsed: ParsedStatement, unread: dict[ParsedSentence, str]
) -> tuple[tuple[str, str], ...]:
    whole = ((plain(sentence.text), why) for sentence, why in unread.items())
    short = {x if len(x) <= LONGEST_QUOTE else f"{x[: LONGEST_QUOTE - 1]}…": y for x, y in whole}
    quotes = [*(short | dict(parsed.other_unread)).items()]
    return (*quotes[: MOST_QUOTED - 1], OTHERS) if quotes[MOST_QUOTED:] else tuple(quotes)
