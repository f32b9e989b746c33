"""Parsing one sentence into claims, by the tables of its language."""

import re
from collections import Counter
from functools import partial
from itertools import pairwise

from submitkit.draft.expr import Expr, names_in, op, replaced
from submitkit.draft.refusal import MALFORMED, Unread, require
from submitkit.draft.spec import DIGITS, Claim
from submitkit.judges.prose import PICTURE
from submitkit.statement.claims import IT, ParsedSentence, Subject, base_term, stem, with_subject
from submitkit.statement.formula import claims_of, has_relation, names_of, terms_of
from submitkit.statement.glossary import Glossary
from submitkit.statement.language import Language
from submitkit.statement.mentions import KoreanMentions, Mentions
from submitkit.statement.text import joined
from submitkit.translation import translatable

SPAN = re.compile("⟦([^⟧]*)⟧")
CONSUMED = "·"  # This stands in for text that a phrase has matched.
LISTING = re.compile(r"[ ·(),]*(?:and|[와과]|및)?[ ·(),]*| ?[와과,] (?!.*줄)[가-힣 ]+")
LEAST_ALIKE = 2  # Words must share this many pairs of letters with a name's description to mean it.


class SentenceParser:
    """A parser that takes sentences in order, since one may refer to what the last introduced."""

    def __init__(self, language: Language, glossary: Glossary | None = None) -> None:
        self.language, self.glossary = language, glossary or Glossary()
        self.mentions = Mentions(language)
        if language.is_korean:
            self.mentions = KoreanMentions(self.glossary.widths)
        self.topic: tuple[Expr, ...] = ()
        self.descriptions: dict[Expr, str] = {}  # the words that each name first came with

    def parse(self, sentence: str, may_introduce: bool = False) -> ParsedSentence:
        whole, shapes = self._normalised(sentence, may_introduce)
        text = whole
        found: list[tuple[re.Match[str], str]] = []
        for phrase, meaning in self.language.phrases:
            found += [(one, meaning) for one in phrase.finditer(text) if meaning]
            text = phrase.sub(lambda one: CONSUMED * len(one[0]), text)
        # What single numbers mean is no rule, whatever words it is said in.
        explanation = self.language.explanation.search(whole) if may_introduce else None
        end = explanation.end() if explanation else len(text)
        found = sorted((x for x in found if x[0].start() < end), key=lambda x: x[0].start())
        topic = self._topic_of(whole) or self.topic
        end = 0 if (explains := self.language.explains.search(whole)) else end
        claims, subjects, parse_error = _formulas(text, end)
        if may_introduce:
            counts = [one for one, meaning in found if meaning == "count"]
            subjects = self.mentions.note(whole, claims, subjects, counts) or subjects
        for one, meanings in found:
            try:
                for meaning in meanings.split("; "):
                    claims += _phrase_claims(meaning, one, self._subject(text, subjects, one))
            except Unread as refusal:
                parse_error = refusal.reason
        claims += shapes
        rest, unexplained = (
            SPAN.sub(" ", text[:end]).replace(CONSUMED, " "),
            self._unexplained(text[:end]),
        )
        has_purpose = bool(
            claims or explains or CONSUMED in unexplained or self.language.introduces.search(whole)
        )
        self._remember(whole, [one for one in subjects if IT not in one.names], topic)
        return ParsedSentence(
            sentence, topic, tuple(_merged(claims)), rest, unexplained, has_purpose, parse_error
        )

    def _normalised(self, text: str, may_introduce: bool) -> tuple[str, list[Claim]]:
        """Return the text with formulas in the place of words for values, and its shape claims."""
        shapes = []
        for shape, kind in self.language.shapes if may_introduce else ():
            text, times = shape.subn("", text)
            if times:
                shapes.append(Claim(kind))
        if self.language.is_korean:
            text = self.glossary.with_names(text, may_introduce)
        for noun, meaning in self.language.nouns:
            text = noun.sub(partial(_replace_noun, meaning), text)
        return joined(text), shapes

    def _unexplained(self, text: str) -> str:
        text = re.sub(f"{CONSUMED}+", CONSUMED, SPAN.sub("⟦⟧", text))
        for harmless in self.language.harmless:
            text = harmless.sub(CONSUMED, text)
        return text

    def _remember(self, text: str, subjects: list[Subject], topic: tuple[Expr, ...]) -> None:
        self.topic = tuple(base_term(term) for one in subjects for term in one.terms) or topic
        for before, subject in pairwise([Subject(0, 0, ()), *subjects]):
            end = subject.start if subject.start < subject.end else len(text)
            for name in subject.names:
                self.descriptions.setdefault(name, text[before.end : end][-40:])

    def _topic_of(self, text: str) -> tuple[Expr, ...]:
        """Return the name that came with the sentence's opening words, if just one did."""
        found = self.language.topic.search(text)
        wanted = _letter_pairs(found[0]) if found else set()
        scores = {name: len(wanted & _letter_pairs(one)) for name, one in self.descriptions.items()}
        best = [name for name in scores if scores[name] == max(LEAST_ALIKE, *scores.values())]
        return (*best,) if len(best) == 1 else ()

    def _subject(self, text: str, subjects: list[Subject], at: re.Match[str]) -> tuple[Expr, ...]:
        """Return a phrase's subject: the names right after it, or else the last ones before it."""
        before = [one for one in subjects if one.start <= at.start()]
        after = subjects[len(before) :]
        if after and self.language.before_name.fullmatch(text[at.end() : after[0].start]):
            before = [one for one in before[-1:] if IT in one.names]  # as with "its length"
        terms = before[-1].terms if before else after[0].terms if after else (IT,)
        *_, owners = (IT,), *(one.terms for one in after[:1] + before if IT not in one.names)
        return tuple(
            replaced(term, {IT: base_term(owner)})
            for term in terms
            for owner in (owners if IT in names_in(term) else [IT])
        )


def _merged(claims: list[Claim]) -> list[Claim]:
    """Merge all the letters that one sentence gives a word into one claim."""
    words: dict[tuple[Expr, ...], tuple[str, ...]] = {}
    for _, terms, some, _ in (claim for claim in claims if claim.kind == "among"):
        words[terms] = words.get(terms, ()) + some
    for terms, some in words.items():  # "The capitals A, E and O" are not all the capitals.
        twice = tuple(word for word, count in Counter(some).items() if count > 1)
        words[terms] = twice if 1 < len(twice) < len(DIGITS) <= len(some) - len(twice) else some
    others = [claim for claim in claims if claim.kind != "among"]
    return others + [Claim("among", *pair) for pair in words.items()]


def _letter_pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(re.sub(r"⟦[^⟧]*⟧|\W", "", text)))


def _replace_noun(meaning: str, found: re.Match[str]) -> str:
    """Return the replacement for a match of the nouns table.

    Inside a formula, a group loses its marks. A function of a list becomes a list of functions.
    """
    groups = found.groups("")
    if not re.fullmatch(r"⟦[^⟧]*\(\{0\}\)+⟧", meaning):
        formula = "⟦(?:[^⟦⟧]|⟦[^⟧]*⟧)*⟧"
        return re.sub(formula, lambda x: f"⟦{re.sub('[⟦⟧]', '', x[0])}⟧", meaning.format(*groups))
    spans = SPAN.findall(groups[0])
    maths = [one for x in spans for one in ([x] if re.search(r"[…({\[]", x) else x.split(","))]
    return ", ".join(f"⟦{math}⟧" if math.isdecimal() else meaning.format(math) for math in maths)


def _formulas(text: str, end: int) -> tuple[list[Claim], list[Subject], str]:
    """Return the claims of a text's formulas, its lists of names, and why a formula is unread.

    After `end`, only claims count.
    """
    found: list[Claim] = []
    subjects: list[Subject] = []
    parse_error = ""
    for span in SPAN.finditer(text):
        math, terms = span[1], tuple[Expr, ...]()
        try:
            if has_relation(math):
                found += (claims := claims_of(math))
                names = re.split(r"\([^()]*[<>]|$", math)[0]  # as in a_1, …, a_n (1 <= a_i)
                is_listed = names.strip() and not has_relation(names)
                terms = _listed(names) if is_listed else () if subjects else _bounded(claims)
            else:
                terms = _listed(math)
                require(terms, translatable("it has a number whose meaning is not known"))
        except Unread as refusal:
            if span.start() < end or has_relation(math) or PICTURE in math:
                parse_error = refusal.reason
        between = SPAN.sub("", text[subjects[-1].end : span.start()]) if subjects else "-"
        if terms and LISTING.fullmatch(between):
            subjects[-1] = Subject(subjects[-1].start, span.end(), subjects[-1].terms + terms)
        elif terms:
            subjects.append(Subject(*span.span(), terms))
    # i or j alone is a subscript, unless it is called a number.
    subjects = [
        one
        for one in subjects
        if one.terms[1:] or {*one.names} - {"i", "j"} or text[: one.start].endswith(("r ", "수 "))
    ]
    return found, subjects, parse_error


def _bounded(claims: list[Claim]) -> tuple[Expr, ...]:
    """Return the terms that a chain of relations is about."""
    above = [one.terms[1] for one in claims if one.terms[1:] and isinstance(one.terms[0], int)]
    return tuple(above or [one.terms[0] for one in claims[:1]])


def _listed(math: str) -> tuple[Expr, ...]:
    """Return what a formula without a relation names. `u v w` is a list too, and no product."""
    require("\\" not in math, MALFORMED)
    if math.startswith("(") and "…" in math:  # (x_1, y_1), …, (x_n, y_n)
        names = tuple(dict.fromkeys(stem(name) + "_i" for name in names_of(math)))
        return (op("tuple", *names),) if names[1:] else names
    if re.fullmatch(r"[^-+*/^|()∑]*", re.sub(r"_\{[^{}]*\}", "", math)):
        return tuple(names_of(math))
    return tuple(term for term in terms_of(math) if names_in(term))


def _phrase_claims(meaning: str, found: re.Match[str], subject: tuple[Expr, ...]) -> list[Claim]:
    groups = [group.strip("⟦⟧") for group in found.groups("")]
    things = tuple(map(base_term, subject))
    if has_relation(meaning):
        claims = claims_of(meaning.format(*(group and f"({group})" for group in groups)))
        return [one for claim in claims for one in with_subject(claim, subject)]
    match meaning.split(" "):
        case ["count"]:
            return []
        case ["among"]:
            words = re.findall("[⟦‹]([^⟧›]*)", found[0])
        case ["letters", alphabet]:
            words = [*alphabet]
        case ["span"]:
            words = [*map(chr, range(ord(groups[0]), ord(groups[1]) + 1))][:100]
        case ["space"]:
            words = [" "]
        case ["asked"]:
            return [Claim("asked", (), ("".join(groups).strip("‹›"),))]
        case ["given"]:
            places = re.findall(r"(\w+)⟧?, ?⟦?(\w+)", groups[0])
            return [Claim("given", (IT,), (*place, groups[1].strip("‹›"))) for place in places]
        case ["once" | "present" as kind]:
            marks = tuple(re.findall("‹([^›]*)", found[0]))
            return [Claim(kind, (thing,), marks) for thing in things]
        case [kind, *about]:
            return [Claim(kind, things if about else ())]
    return [Claim("among", (thing,), tuple(words)) for thing in things]
