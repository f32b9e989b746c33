"""Collecting the values that a description in prose introduces, in its order."""

import contextlib
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from submitkit.draft.expr import Expr
from submitkit.draft.ranges import from_linear, linear
from submitkit.draft.reading import UNNAMED
from submitkit.draft.refusal import Unread
from submitkit.draft.spec import Claim
from submitkit.statement.claims import ALL, CASES, IT, Subject, stem
from submitkit.statement.formula import run_length, terms_of
from submitkit.statement.korean import CASE, KOREAN, NUMERAL, NUMERALS
from submitkit.statement.language import Language

PLACEHOLDERS = {IT, ALL, CASES}  # names that introduce no value
ORDINAL = rf"\(?(⟦[^⟧]*⟧|{NUMERAL})\)? ?번? ?째?"
LINE_RANGE = re.compile(rf"{ORDINAL} ?줄부터 {ORDINAL} ?줄 ?까지")
CASES_COUNT = re.compile(rf"⟦([A-Za-z])⟧ ?개의 {CASE}")
TWO_LINES = re.compile(r"째 ?줄과 [가-힣 ]+째 ?줄")
COUNT = re.compile(
    r"(⟦[^⟧<>=]*⟧)(?: ?\(⟦[^⟧]*⟧)?\)? ?(?:개|줄|명|마리)"
    rf"|(?<![가-힣])({NUMERAL}) ?(?:개|줄|정수|자연수|수|숫자)"
)
SEVERAL_LINES = re.compile(
    r"줄 ?부터|각 줄|줄마다|한 줄에 .*씩|(?<![째첫음막한])(?<![째첫음막한] )줄|⟦\(?i\b"
)
ONE_LINE = re.compile(r"(?:째|첫|다음|마지막) ?줄(?:에|엔|은)")
BEFORE_A_NOUN = re.compile(r" (?![이가와과을를] |[이가],|으?로|좌표|값|개|그리고|및)[가-힣]")


class Mention(NamedTuple):
    name: str
    counts: tuple[Expr, ...]  # the counts that came before it: "n lines", "m integers"
    line: int  # how often the text has gone on to another line by then
    is_incidental: bool = False  # It may be no value of the input.
    is_block: bool | None = None  # whether it is said to stand on several lines, or on one
    width: int = 0  # how many values an unnamed one seems to be; 0 for the rest of the line

    def is_in_block_before(self, line: int) -> bool:
        return bool(self.is_block) and self.line < line


class Mentions:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.found: list[Mention] = []
        self.counts: list[Expr] = []  # the counts that no value has followed yet
        self.line = 0

    def note(
        self, text: str, claims: list[Claim], subjects: list[Subject], counts: list[re.Match[str]]
    ) -> list[Subject]:
        """Record and return what a sentence introduces. `counts` are phrases like "n lines"."""
        is_introduction = self.language.introduces.search(text) is not None
        breaks = [one.start() for one in self.language.next_line.finditer(text)]
        remark = self.language.remark.search(text, subjects[0].end if subjects else 0)
        known = {one.name for one in self.found if not one.is_incidental} | PLACEHOLDERS
        new: list[Subject] = []
        for subject in subjects:
            before = self.counts + _terms([x for x in counts if x.start() < subject.start])
            line = self.line + sum(at <= subject.start for at in breaks)
            is_incidental = not is_introduction or (
                remark is not None and subject.start > remark.start()
            )
            names = [name for name in dict.fromkeys(subject.names) if name not in known]
            self.found += [Mention(name, tuple(before), line, is_incidental) for name in names]
            new += [subject] if names and not is_incidental else []
        self.line, self.counts = self.line + len(breaks), self.counts + _terms(counts)
        # After the last name, a count or another line means more values, which have none.
        signs = [*(one.start() for one in counts), *breaks]
        after = [at for at in signs if at > new[-1].start] if new else signs
        is_open = bool(after if new else counts or not subjects)
        if is_introduction and is_open and self.language.value.search(text, min(after, default=0)):
            lines = 1 if new or counts else max(1, len(breaks))
            new.append(self._unnamed(min(after) if new else 0, lines))
        self.note_bounded(claims)
        self.counts = [] if new and not is_open else self.counts[-2:]
        return new

    def _unnamed(self, start: int, count: int) -> Subject:
        lines = range(self.line - count + 1, self.line + 1)
        new = [Mention(f"{UNNAMED}{line}", tuple(self.counts), line) for line in lines]
        self.found = [one for one in self.found if one.name != new[0].name] + new
        return Subject(start, start, tuple(one.name for one in new))

    def note_bounded(self, claims: list[Claim]) -> None:
        """Record the names that first come up in bounds, since a value may be named only there."""
        names = (x for claim in claims for x in claim.terms if isinstance(x, str))
        known = {stem(one.name) for one in self.found} | {*"ij"} | PLACEHOLDERS
        counts = self.found[-1].counts if self.found else ()
        for name in dict.fromkeys(names):
            if stem(name) not in known:
                self.found.append(Mention(name, counts, self.line, is_incidental=True))


class KoreanMentions(Mentions):
    """Mentions in Korean, where all that is said of a line applies to each of its values.

    It does not matter which of them comes first.
    """

    def __init__(self, widths: dict[str, int]) -> None:
        super().__init__(KOREAN)
        self.widths = widths
        self.is_block: bool | None = None
        self.has_values = False  # The present line has introduced a value.

    def note(
        self, text: str, claims: list[Claim], subjects: list[Subject], counts: list[re.Match[str]]
    ) -> list[Subject]:
        is_introduction = KOREAN.introduces.search(text) is not None
        breaks = [one.start() for one in KOREAN.next_line.finditer(text)]
        new: list[Subject] = []
        self.found += [Mention(name, (), 0) for name in CASES_COUNT.findall(text)]
        for start, end in pairwise(sorted({0, *breaks, len(text)})):
            if start in breaks and self.has_values:
                self.line, self.counts, self.is_block = self.line + 1, [], None
                self.has_values = False
            if is_introduction:
                self._note_line(text[start:end])
            for subject in (one for one in subjects if start <= one.start < end):
                if self._note_names(text, subject, is_introduction):
                    new.append(subject)
        self.note_bounded(claims)
        return [one for one in subjects if one in new or (new and IT in one.names)]

    def _note_line(self, words: str) -> None:
        self.counts += _korean_counts(words)
        if SEVERAL_LINES.search(words):
            self.is_block = True
        elif self.is_block is None and ONE_LINE.search(words):
            self.is_block = False

    def _note_names(self, text: str, subject: Subject, is_introduction: bool) -> bool:
        """Record a subject's new names, and return whether it introduces any value.

        A name before a noun only describes that noun, as in "A 대학".
        """
        # Two blocks may have the same names.
        again = [x for x in self.found if self.is_block and x.is_in_block_before(self.line)]
        known = {
            x.name for x in self.found if not x.is_incidental and x not in again
        } | PLACEHOLDERS
        names = [name for name in dict.fromkeys(subject.names) if name not in known]
        is_incidental = not is_introduction or BEFORE_A_NOUN.match(text, subject.end) is not None
        is_block = None if is_incidental else self.is_block
        for name in names:
            width = self.widths.get(name, 0)
            self.found.append(
                Mention(name, tuple(self.counts), self.line, is_incidental, is_block, width)
            )
        self.has_values |= bool(names) and not is_incidental
        return bool(names) and not is_incidental


def _korean_counts(words: str) -> Iterator[Expr]:
    def math(text: str) -> str:
        return str(NUMERALS.get(text, text.strip("⟦⟧")))

    with contextlib.suppress(Unread):
        for first, last in LINE_RANGE.findall(words):
            yield from_linear(linear(run_length(math(first), math(last))))
        yield from (2 for _ in TWO_LINES.findall(words))
        for groups in COUNT.findall(LINE_RANGE.sub("", words)):
            yield from terms_of(math("".join(groups)))


def _terms(counts: list[re.Match[str]]) -> list[Expr]:
    terms: list[Expr] = []
    for count in counts:
        with contextlib.suppress(Unread):
            terms += terms_of(count[1][1:-1])
    return terms
