"""Parsing a statement into sentences and claims, before the shape of the samples is known."""

import re
from dataclasses import dataclass, replace
from itertools import islice
from string import ascii_letters

from submitkit.draft.notes import FLAT_POWER, LONG_SECTION
from submitkit.judges.page import LONGEST_PART, Page
from submitkit.statement.claims import ParsedSentence
from submitkit.statement.english import ENGLISH
from submitkit.statement.glossary import Glossary
from submitkit.statement.korean import KOREAN
from submitkit.statement.language import Language
from submitkit.statement.mentions import Mention
from submitkit.statement.phrases import SentenceParser
from submitkit.statement.powers import restore_powers
from submitkit.statement.text import LONGEST, listings, sentences
from submitkit.translation import translatable

MOST_SENTENCES = 200  # in one section
TOO_LONG = translatable("it is too long")
FLATTENED = translatable("copied text loses superscripts")
MOST_LETTERS = 8  # With more different letters than this, the samples hold text and not marks.


@dataclass(frozen=True)
class ParsedStatement:
    language: Language
    text: str
    output: str  # the Output section
    input_section: list[ParsedSentence]
    constraints: list[ParsedSentence]
    story: list[ParsedSentence]  # all the rest
    blocks: list[list[str]]  # the lines of each listing in the Input section
    mentions: list[Mention]  # the values that the prose introduces
    glossary: Glossary  # the words that they came with
    other_unread: list[tuple[str, str]]  # what is unread besides sentences, and why

    @property
    def about_input(self) -> list[ParsedSentence]:
        return self.input_section + self.constraints

    @property
    def all_sentences(self) -> list[ParsedSentence]:
        return self.about_input + self.story

    @property
    def marked_text(self) -> str:
        return " ".join(sentence.text for sentence in self.all_sentences)


def parse_statement(page: Page, texts: list[str], parameters: list[str] | None) -> ParsedStatement:
    """Parse a page's statement.

    `texts` are the samples' inputs. `parameters` is None unless the solution is a function.
    """
    parts = (part[:LONGEST_PART].replace("\0", "") for part in page.statement)
    whole, flat_powers = restore_powers("\0".join(parts), page.is_copied)
    other_unread = [(FLAT_POWER.format(what=x), FLATTENED) for x in flat_powers]
    if any(part[LONGEST_PART:] for part in page.statement):
        other_unread.append((LONG_SECTION.format(what=f"{LONGEST_PART:,}"), TOO_LONG))
    story, input_text, constraints_text, output = whole.split("\0")
    if parameters is not None:  # A function has no Input section, so a copied one is constraints.
        input_text, constraints_text = "", f"{input_text}\n{constraints_text}"
    is_korean = len(re.findall("[가-힣]+", whole)) > len(re.findall(r" [a-z]{3,} ", whole))
    language = KOREAN if is_korean else ENGLISH
    blocks = [] if is_korean else listings(input_text)
    story_texts, input_texts, rule_texts = (
        [*islice(sentences(text, parameters or [], is_korean), MOST_SENTENCES)]
        for text in (f"{story}\n{output}", input_text, constraints_text)
    )
    if is_korean:
        story_texts, input_texts, rule_texts = _with_letters(
            [story_texts, input_texts, rule_texts], texts
        )
    glossary = Glossary()

    def parse_section(
        parser: SentenceParser, found: list[str], may_introduce: bool = False
    ) -> list[ParsedSentence]:
        parsed = [parser.parse(one, may_introduce) for one in found]
        parsed = [replace(x, parse_error=TOO_LONG) if x.text[LONGEST - 1 :] else x for x in parsed]
        rest = [
            replace(x, parse_error=translatable("the section is too long"))
            for x in parsed[MOST_SENTENCES - 1 :]
        ]
        return parsed[: MOST_SENTENCES - 1] + rest

    story_parser, parser = SentenceParser(language, glossary), SentenceParser(language, glossary)
    if parameters:  # The story introduces them.
        for one in (one for one in story_texts if re.search("매개 ?변수|주어[질집]", one)):
            glossary.learn_from(one)
        parse_section(story_parser, story_texts)
        parser.descriptions |= story_parser.descriptions
    about_input = (
        parse_section(parser, input_texts, may_introduce=not blocks),
        parse_section(parser, rule_texts),
    )
    if is_korean:  # Its list of constraints may be the first to name a value.
        parser.mentions.note_bounded([x for sentence in about_input[1] for x in sentence.claims])
    mentions = parser.mentions.found
    sections = *about_input, parse_section(story_parser, story_texts)
    return ParsedStatement(
        language, whole, output, *sections, blocks, mentions, glossary, other_unread
    )


def _with_letters(parts: list[list[str]], texts: list[str]) -> list[list[str]]:
    """Mark a bare letter as literal text, if the samples have it and no formula does."""
    whole, letters = " ".join(map(" ".join, parts)), {*"".join(texts)} & {*ascii_letters}
    in_formula = (
        r"[<>=+*-] ?⟦{0}⟧|⟦{0}⟧ ?(?:[<>=]|\(⟦|개|줄|의 길이|[이가] 주어)|⟦[^⟧]*\b{0}\b[^⟧]*[<>]"
    )
    bare = "".join(x for x in letters if not re.search(in_formula.format(x), whole))
    if not bare or len(letters) > MOST_LETTERS:
        return parts
    return [[re.sub(f"⟦([{bare}])⟧", r"‹\1›", one) for one in part] for part in parts]
