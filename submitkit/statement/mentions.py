"""The values that a description in prose brings in, in its order."""

import contextlib
import re
from typing import NamedTuple

from submitkit.draft.expr import Expr
from submitkit.draft.reading import UNNAMED
from submitkit.draft.refusal import Unread
from submitkit.draft.spec import Claim
from submitkit.statement.claims import ALL, IT, Subject, stem
from submitkit.statement.formula import terms_of
from submitkit.statement.language import Language


class Mention(NamedTuple):
    name: str
    counts: tuple[Expr, ...]  # that came before it: "n lines", "m integers"
    line: int  # how often the text has gone on to another line by then
    is_aside: bool = False  # it may be no value of the input


class Mentions:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.found: list[Mention] = []
        self.counts: list[Expr] = []  # that no value has followed yet
        self.line = 0

    def note(
        self, text: str, claims: list[Claim], subjects: list[Subject], counts: list[re.Match[str]]
    ) -> list[Subject]:
        """Returns what the sentence brings in. `counts` are its phrases such as "n lines"."""
        is_next = self.language.introduces.search(text) is not None
        breaks = [one.start() for one in self.language.next_line.finditer(text)]
        aside = self.language.aside.search(text, subjects[0].end if subjects else 0)
        known = {one.name for one in self.found if not one.is_aside} | {IT, ALL}
        new: list[Subject] = []
        for subject in subjects:
            before = self.counts + _terms([x for x in counts if x.start() < subject.start])
            line = self.line + sum(at <= subject.start for at in breaks)
            is_aside = not is_next or (aside is not None and subject.start > aside.start())
            names = [name for name in dict.fromkeys(subject.names) if name not in known]
            self.found += [Mention(name, tuple(before), line, is_aside) for name in names]
            new += [subject] if names and not is_aside else []
        self.line, self.counts = self.line + len(breaks), self.counts + _terms(counts)
        # After the last name, a count or another line means more values, which have none.
        signs = [*(one.start() for one in counts), *breaks]
        after = [at for at in signs if at > new[-1].start] if new else signs
        is_open = bool(after if new else counts or not subjects)
        if is_next and is_open and self.language.value.search(text, min(after, default=0)):
            lines = 1 if new or counts else max(1, len(breaks))
            new.append(self._unnamed(min(after) if new else 0, lines))
        self._note_bounded(claims)
        self.counts = [] if new and not is_open else self.counts[-2:]
        return new

    def _unnamed(self, start: int, count: int) -> Subject:
        lines = range(self.line - count + 1, self.line + 1)
        new = [Mention(f"{UNNAMED}{line}", tuple(self.counts), line) for line in lines]
        self.found = [one for one in self.found if one.name != new[0].name] + new
        return Subject(start, start, tuple(one.name for one in new))

    def _note_bounded(self, claims: list[Claim]) -> None:
        """A value may get its name only in its bounds."""
        names = (x for claim in claims for x in claim.terms if isinstance(x, str))
        known = {stem(one.name) for one in self.found} | {*"ij", IT, ALL}
        counts = self.found[-1].counts if self.found else ()
        for name in dict.fromkeys(names):
            self.found += [] if stem(name) in known else [Mention(name, counts, self.line, True)]


def _terms(counts: list[re.Match[str]]) -> list[Expr]:
    terms: list[Expr] = []
    for count in counts:
        with contextlib.suppress(Unread):
            terms += terms_of(count[1][1:-1])
    return terms
