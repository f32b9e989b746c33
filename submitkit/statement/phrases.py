"""What each sentence claims, and which values it brings in, by the tables of its language."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from submitkit.draft.spec import Expr, Op, names_in, op, replaced
from submitkit.statement.formula import Claim, Unread, claims_of, has_relation, names_of, terms_of
from submitkit.statement.language import IT, Language
from submitkit.statement.text import joined

SPAN = re.compile("⟦([^⟧]*)⟧")
TAKEN = "·"  # stands in for what a phrase has explained
UNNAMED = "unnamed"
LISTING = re.compile(r"[ ·(),]*(?:and|[와과]|및)?[ ·(),]*")
INDEX_RANGE = re.compile(r"\(?\b[a-z] ?(?:=[^()<>]*…[^()<>]*|∈ ?[\[{][^()<>]*)\)?(?=$|\))")


class Mention(NamedTuple):
    name: str  # with its subscript
    counts: tuple[Expr, ...]  # that came before it: "n lines", "m integers"
    line: int  # how often the text has gone on to another line by then
    is_aside: bool = False


@dataclass(eq=False)
class Said:
    sentence: str
    claims: list[Claim] = field(default_factory=list)
    topic: tuple[Expr, ...] = ()  # what was spoken of before it, and IT may stand for
    rest: str = ""  # the words that no phrase took
    is_garbled: bool = False  # a formula or a number went unread


class Subject(NamedTuple):
    start: int
    end: int
    terms: tuple[Expr, ...]


def stem(name: str) -> str:
    return name.partition("_")[0]


class Listener:
    """It hears the sentences in order, since one may speak of what the last one brought in."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.mentions: list[Mention] = []
        self.topic: tuple[Expr, ...] = ()
        self.counts: list[Expr] = []
        self.line = 0

    def hear(self, sentence: str, may_introduce: bool = False) -> Said:
        said, text = Said(sentence, topic=self.topic), sentence
        for noun, meaning in self.language.nouns:
            text = noun.sub(lambda found, meaning=meaning: _renamed(meaning, found), text)
        whole = text = joined(text)
        found: list[tuple[re.Match[str], str]] = []
        for phrase, meaning in self.language.phrases:
            found += [(one, meaning) for one in phrase.finditer(text) if meaning]
            text = phrase.sub(lambda one: TAKEN * len(one[0]), text)
        found.sort(key=lambda pair: pair[0].start())
        # What single numbers mean is no rule, whatever words it is said in.
        meaning_only = self.language.meaning.search(whole) if may_introduce else None
        end = meaning_only.end() if meaning_only else len(text)
        found = [pair for pair in found if pair[0].start() < end]
        subjects = self._formulas(said, text, end)
        if may_introduce:
            counts = [one for one, meaning in found if meaning.startswith("count")]
            subjects = self._introduce(whole, said, subjects, counts)
        for one, meaning in found:
            try:
                said.claims += _meant(meaning, one, self._subject(text, subjects, one))
            except Unread:
                said.is_garbled = True
        named = [one.terms for one in subjects if IT not in names_in(op("tuple", *one.terms))]
        self.topic = tuple(_bare(term) for terms in named for term in terms) or self.topic
        said.rest = SPAN.sub(" ", text[:end]).replace(TAKEN, " ")
        return said

    def _formulas(self, said: Said, text: str, end: int) -> list[Subject]:
        """Takes their claims, and returns the lists of names."""
        subjects: list[Subject] = []
        for span in SPAN.finditer(text):
            math, terms = span[1], tuple[Expr, ...]()
            try:
                if has_relation(re.sub(r"∑_\{[^{}]*\}", "", math)):
                    said.claims += (claims := claims_of(INDEX_RANGE.sub("", math)))
                    terms = _listed(re.split(r"\([^()]*[<>]|$", math)[0], claims, bool(subjects))
                else:
                    terms = _listed(math)
                    said.is_garbled |= not terms and span.start() < end
            except Unread:
                said.is_garbled |= span.start() < end or has_relation(math)
            if (
                terms
                and subjects
                and LISTING.fullmatch(SPAN.sub("", text[subjects[-1].end : span.start()]))
            ):
                subjects[-1] = Subject(subjects[-1].start, span.end(), subjects[-1].terms + terms)
            elif terms:
                subjects.append(Subject(*span.span(), terms))
        # i and j alone are subscripts, but a list of them is a line of the input.
        return [x for x in subjects if x.terms[1:] or {*names_in(x.terms[0])} - {"i", "j"}]

    def _introduce(
        self, text: str, said: Said, subjects: list[Subject], counts: list[re.Match[str]]
    ) -> list[Subject]:
        """Notes what the sentence brings in, and returns only that, if there is any."""
        known = {one.name for one in self.mentions if not one.is_aside}
        is_next = self.language.introduces.search(text) is not None
        aside = self.language.aside.search(text, subjects[0].end if subjects else 0)
        events: list[tuple[int, Subject | re.Match[str]]] = [(x.start(), x) for x in counts]
        new: list[Subject] = []
        breaks = [one.start() for one in self.language.next_line.finditer(text)]
        for start, event in sorted(events + [(x.start, x) for x in subjects], key=lambda x: x[0]):
            if not isinstance(event, Subject):
                with contextlib.suppress(Unread):
                    self.counts += terms_of(event[1][1:-1])
                continue
            is_aside = not is_next or (aside is not None and start > aside.start())
            names = [x for x in names_in(op("tuple", *event.terms)) if x not in (*known, IT, "ALL")]
            self.mentions += [
                Mention(
                    x, tuple(self.counts), self.line + sum(at <= start for at in breaks), is_aside
                )
                for x in dict.fromkeys(names)
            ]
            new += [event] if names and not is_aside else []
        is_counted = counts and not (new and new[-1].start > counts[-1].start())
        self.line += len(breaks)
        if is_next and (is_counted or not subjects) and self.language.value.search(text):
            lines = range(self.line - (0 if new or counts else len(breaks[1:])), self.line + 1)
            unnamed = [Mention(f"{UNNAMED}{line}", tuple(self.counts), line) for line in lines]
            self.mentions = [x for x in self.mentions if x.name != unnamed[0].name] + unnamed
            start = (
                min(at for at in [*breaks, *(x.start() for x in counts)] if at > new[-1].start)
                if new
                else 0
            )
            new.append(Subject(start, start, tuple(one.name for one in unnamed)))
        bounded = (x for claim in said.claims for x in claim.terms if isinstance(x, str))
        known = {stem(one.name) for one in self.mentions} | {*"ij"}
        counted = self.mentions[-1].counts if self.mentions else ()
        self.mentions += [
            Mention(x, counted, self.line) for x in dict.fromkeys(bounded) if stem(x) not in known
        ]
        self.counts = [] if new and not is_counted else self.counts[-2:]
        return new or subjects

    def _subject(self, text: str, subjects: list[Subject], at: re.Match[str]) -> tuple[Expr, ...]:
        """The names that directly follow the phrase, or else the last before it."""
        before = [one for one in subjects if one.start <= at.start()]
        after = subjects[len(before) :]
        if after and self.language.before_name.fullmatch(text[at.end() : after[0].start]):
            before = []
        terms = before[-1].terms if before else after[0].terms if after else (IT,)
        earlier = [one.terms for one in before[:-1] if IT not in str(one.terms)][-1:] or [(IT,)]
        return tuple(
            replaced(term, {IT: _bare(one)})
            for term in terms
            for one in (earlier[0] if IT in names_in(term) else [IT])
        )


def _renamed(meaning: str, found: re.Match[str]) -> str:
    """Inside a formula, a group stands without its marks, and a list makes a list of formulas."""
    groups = found.groups("")
    if not re.fullmatch(r"⟦[^⟧]*\(\{0\}\)+⟧", meaning):
        return re.sub(
            "⟦(?:[^⟦⟧]|⟦[^⟧]*⟧)*⟧",
            lambda x: f"⟦{re.sub('[⟦⟧]', '', x[0])}⟧",
            meaning.format(*groups),
        )
    maths = [one for span in SPAN.findall(groups[0]) for one in _parts(span)]
    return ", ".join(f"⟦{x}⟧" if x.isdecimal() else meaning.format(x) for x in maths)


def _parts(math: str) -> list[str]:
    return [math] if re.search(r"[…({\[]", math) else math.split(",")


def is_vague(claim: Claim) -> bool:
    return IT in names_in(op("tuple", *claim.terms))


def _listed(math: str, claims: Sequence[Claim] = (), is_remark: bool = False) -> tuple[Expr, ...]:
    """What a formula names. `u v w` is a list too, and no product."""
    if has_relation(math) or (claims and not math.strip()):
        bounded = [x.terms[1] for x in claims if x.terms[1:] and isinstance(x.terms[0], int)]
        return () if is_remark else tuple(bounded or [x.terms[0] for x in claims[:1]])
    if "…" in math and "(" in math and "sum" not in math and "len" not in math:  # (x_1, y_1), …
        names = tuple(dict.fromkeys(stem(name) + "_i" for name in names_of(math)))
        return (op("tuple", *names),) if names[1:] else names
    if re.fullmatch(r"[^-+*/^|()∑]*", re.sub(r"_\{[^{}]*\}", "", math)):
        return tuple(names_of(math))
    return tuple(term for term in terms_of(math) if names_in(term))


def _bare(term: Expr) -> Expr:
    """The thing itself, of which a term may be the length or the sum."""
    is_measure = isinstance(term, Op) and term.symbol in ("len", "abs", "sum")
    return _bare(term.operands[0]) if is_measure and isinstance(term, Op) else term


def about(claim: Claim, subject: tuple[Expr, ...]) -> Iterator[Claim]:
    if not (subject and is_vague(claim)):
        yield claim
        return
    if claim.kind.startswith("distinct") or claim.kind == "alike":
        yield claim._replace(terms=subject)
        return
    for one in subject:
        terms = (
            replaced(term, {op("len", IT): op("len", _bare(one)), IT: one}) for term in claim.terms
        )
        yield claim._replace(terms=tuple(terms))


def _meant(meaning: str, found: re.Match[str], subject: tuple[Expr, ...]) -> list[Claim]:
    groups = [group.strip("⟦⟧") for group in found.groups("")]
    if has_relation(meaning):
        claims = claims_of(meaning.format(*(group and f"({group})" for group in groups)))
        return [one for claim in claims for one in about(claim, subject or (IT,))]
    kind, *words = meaning.split(" ")
    if kind == "count":
        return []
    if not words and kind != "among":
        return [Claim(kind)]
    things = tuple(map(_bare, subject))
    if words == [IT]:
        return [Claim(kind, things)]
    words = [word.format(*groups) for word in words]
    if kind == "span":
        words = [*map(chr, range(ord(words[0]), ord(words[1]) + 1))]
    elif kind != "once":
        words = [*words[0]] if words else re.findall("[⟦‹]([^⟧›]*)", found[0])
    kind = "once" if kind == "once" else "among"
    return [Claim(kind, (thing,), tuple(filter(None, words))) for thing in things or (IT,)]
