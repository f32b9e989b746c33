"""Every row of the phrase tables has an example, which reads differently without it."""

import re
from pathlib import Path

import pytest

from submitkit.draft.formatting import format_expr
from submitkit.statement.english import ENGLISH
from submitkit.statement.korean import KOREAN
from submitkit.statement.phrases import SentenceParser
from submitkit.statement.selection import unread_reason
from submitkit.statement.text import sentences

LINES = (Path(__file__).parents[1] / "support/phrases.txt").read_text("utf-8").splitlines()
EXAMPLES = dict(line.split("  =>  ") for line in LINES if line and not line.startswith("#"))
LANGUAGES = {"English": ENGLISH, "Korean": KOREAN}
ROWS = [
    (name, table, index)
    for name, language in LANGUAGES.items()
    for table in ("shapes", "nouns", "phrases", "harmless")
    for index in range(len(getattr(language, table)))
]


def language_of(text):
    return KOREAN if re.search("[가-힣]", text) else ENGLISH


def shown(claim):
    terms = [format_expr(term) for term in claim.terms]
    if claim.kind in ("<", "<=", "==", "!="):
        return f" {claim.kind} ".join(terms)
    words = "".join(claim.words)
    words = f"{words[0]}…{words[-1]}" if words[9:] else words
    return " ".join(filter(None, [claim.kind, *terms, words]))


def reading(text, language):
    parser, found = SentenceParser(language), []
    for source in sentences(text, [], language.is_korean):
        sentence = parser.parse(source, may_introduce=True)
        found += map(shown, sentence.claims)
        if unread_reason(language, sentence, is_strict=False):
            found.append("unread")
    counts = (count for mention in parser.mentions.found for count in mention.counts)
    return "; ".join([*found, *(f"{format_expr(count)} times" for count in counts)]) or "harmless"


@pytest.mark.parametrize("text", EXAMPLES)
def test_each_example(text):
    assert reading(text, language_of(text)) == EXAMPLES[text]


@pytest.mark.parametrize(("name", "table", "index"), ROWS)
def test_each_row_is_needed_by_an_example(name, table, index):
    language = LANGUAGES[name]
    rows = getattr(language, table)
    without = language._replace(**{table: rows[:index] + rows[index + 1 :]})
    own = (text for text in EXAMPLES if language_of(text) is language)
    assert any(reading(text, without) != EXAMPLES[text] for text in own), rows[index]
