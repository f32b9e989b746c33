"""Selecting the claims to keep, and finding the sentences that are not understood.

A sentence is understood if all its claims hold, and it says nothing more.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from submitkit.draft.evidence import covers
from submitkit.draft.expr import Expr, names_in, op
from submitkit.draft.refusal import Unread, require
from submitkit.draft.spec import Claim, Spec
from submitkit.statement.claims import ALL, IT, ParsedSentence, is_plain
from submitkit.statement.implicit import is_trivial_lower_bound, is_unbounded, resolve_implicit
from submitkit.statement.language import Language
from submitkit.statement.layout import Layout
from submitkit.statement.numbering import Numbering
from submitkit.statement.outline import SHAPES
from submitkit.statement.parsing import ParsedStatement
from submitkit.statement.resolver import Claims, Resolver
from submitkit.statement.story import field_said_to_differ, resolve_story_claim
from submitkit.translation import translatable

MAY_BE_A_RULE = translatable("it has words that may be a rule")


def select_claims(
    parsed: ParsedStatement, layout: Layout, left_out: Collection[ParsedSentence]
) -> tuple[Spec, dict[ParsedSentence, str]]:
    """Return a Spec of the stated claims, and each unread sentence with the reason.

    Of the sentences `left_out`, only the plain claims are taken.
    """
    selector, language = ClaimSelector(parsed, layout, left_out), parsed.language
    guarantees = [one for one in parsed.all_sentences if language.guarantee.search(one.text)]
    normative = [*dict.fromkeys([*parsed.about_input, *guarantees])]
    # In a list of constraints, and in a guarantee, every word counts, if the language can tell.
    strict = set() if language.is_korean else {*parsed.constraints, *guarantees}
    unread = {one: why for one in normative if (why := unread_reason(language, one, one in strict))}
    unread |= {
        x: MAY_BE_A_RULE
        for x in guarantees
        if not _is_guarantee_understood(x, x in strict, x in parsed.story)
    }
    pairs = [
        (sentence, claim)
        for sentence in normative
        for claim in sorted(sentence.claims, key=is_trivial_lower_bound)
    ]
    pairs.sort(key=lambda x: x[1].kind != "one-way")  # "One-way" changes what "simple" means.
    # The named claims go first, since they settle what the others are about. Those on all
    # numbers go last, since a story may have a closer bound for one.
    named, implicit, general = ([x for x in pairs if _phase(x[1]) == phase] for phase in range(3))
    unread |= selector.take(named, strict)
    selector.take_numbering()
    unread |= selector.take(implicit, strict)
    unread |= selector.take_story()
    unread |= selector.take(general, strict)
    in_order = {one: unread[one] for one in parsed.all_sentences if one in unread}
    return selector.resolver.spec, in_order


def _phase(claim: Claim) -> int:
    return 2 if ALL in claim.names else 1 if IT in claim.names or not claim.terms else 0


def _is_guarantee_understood(sentence: ParsedSentence, is_strict: bool, is_in_story: bool) -> bool:
    """Check whether a guarantee is accounted for by its claims.

    Unless each word has been checked, a bound that names nothing may be on the answer.
    """
    claims = [claim for claim in sentence.claims if claim.kind not in SHAPES]
    if is_strict:
        return bool(claims) or not is_in_story
    return any(IT not in claim.names or not is_plain(claim) for claim in claims)


def unread_reason(language: Language, sentence: ParsedSentence, is_strict: bool) -> str:
    """Return why a sentence may say more than its claims do, or "" if it does not.

    It is taken to say more unless each of its words is known not to.
    """
    if sentence.parse_error or language.foreign.search(sentence.rest):
        return sentence.parse_error or translatable(
            "it is in a language that the kit does not read"
        )
    if is_strict and " or " in sentence.rest and all(x.kind != "among" for x in sentence.claims):
        return translatable("it offers a choice between rules")
    if is_strict:
        left = language.filler.sub("", sentence.rest)
    elif language.rule_words.search(sentence.rest) or not sentence.has_purpose:
        left = sentence.text  # Plain words can make a rule too: "The array contains n."
    else:
        left = language.filler.sub("", sentence.unexplained)
    return MAY_BE_A_RULE if re.search("[A-Za-z가-힣]", left) else ""


class ClaimSelector:
    """A collector of claims, which resolves each in the light of those kept before it."""

    def __init__(
        self, parsed: ParsedStatement, layout: Layout, left_out: Collection[ParsedSentence]
    ) -> None:
        self.parsed, self.left_out = parsed, left_out
        self.resolver = Resolver(layout, Spec(layout.reading, layout.unsure, is_stated=True))
        for name, length in layout.lengths.items():
            stated = self.resolver.interpretations(op("==", op("len", name), length))
            why = self._keep(self.resolver.verified(*stated), "the format")
            require(
                not why,
                translatable("a string in the samples is not as long as the input format says"),
            )

    def _keep(self, claims: Claims, sentence: str) -> str:
        """Keep the claims up to the first that is refused, and return why it was, or ""."""
        kept, why = [], ""
        try:
            for claim in claims:
                kept.append(claim if claim.kind == "meant" else claim._replace(source=sentence))
        except Unread as refusal:
            why = refusal.reason
        self.resolver = replace(self.resolver, spec=self.resolver.spec.with_claims(*kept))
        return why

    def take(
        self, pairs: Iterable[tuple[ParsedSentence, Claim]], strict: set[ParsedSentence]
    ) -> dict[ParsedSentence, str]:
        """Keep the claims that hold, and return the sentences that stay unread, with reasons.

        Outside a strict sentence, text in quotes may be quoted for any reason.
        """
        unread = {}
        for sentence, claim in pairs:
            why = self._keep(self._resolve(sentence, claim), sentence.text)
            # "Positive integers (0 <= a_i)" is a slip, and the formula tells.
            is_slip = claim.terms[:1] == (1,) and any(x.terms[:1] == (0,) for x in sentence.claims)
            if claim.kind == "among" and not why and not self._covers_samples(claim):
                why = translatable("the samples have characters that it does not list")
            if why and not is_slip and (claim.kind != "among" or sentence in strict):
                unread[sentence] = why
        return unread

    def _resolve(self, sentence: ParsedSentence, claim: Claim) -> Claims:
        is_taken = is_plain(claim) or sentence not in self.left_out
        require(is_taken, translatable("no way was found to make inputs that keep it"))
        if IT in claim.names:
            is_about_all = self.parsed.language.all_values.search(sentence.text) is not None
            yield from resolve_implicit(
                self.resolver, claim, self._topic(sentence, claim), is_about_all
            )
        elif ALL in claim.names:
            yield from (
                one for one in self.resolver.resolve(claim) if not self._lowers_a_count(one)
            )
        else:
            yield from self.resolver.resolve(claim)

    def _lowers_a_count(self, claim: Claim) -> bool:
        """Check whether a bound on "all the numbers" would apply to a count that has its own.

        Such a count is seldom meant.
        """
        is_count = (
            claim.kind in ("<", "<=") and claim.terms[0] in self.resolver.layout.reading.counters
        )
        return is_count and not is_unbounded(self.resolver.spec, claim, 0)

    def _topic(self, sentence: ParsedSentence, claim: Claim) -> tuple[Expr, ...]:
        """Return what a claim without a subject is likeliest to be about.

        "Positive" fits nearly any value, so it goes where the rest of its sentence went.
        """
        kept = (one for one in self.resolver.spec.relations if one.source == sentence.text)
        is_unnamed = all(IT in one.names for one in sentence.claims)
        bounded = tuple(
            one.terms[0] for one in kept if is_unnamed and is_trivial_lower_bound(claim)
        )
        return bounded if names_in(*bounded) else sentence.topic

    def _covers_samples(self, claim: Claim) -> bool:
        """Check whether the letters of a claim include all that the samples have.

        If they do not, they are those of certain places only.
        """
        layout = self.resolver.layout
        if IT in claim.names:
            return any(covers(claim.words, slot) for slot in layout.slots)
        return all(covers(claim.words, slot) for slot in layout.find_all(claim.expr))

    def take_numbering(self) -> None:
        numbering = Numbering.of(self.parsed.glossary, self.parsed.marked_text)
        self._keep(numbering.claims(self.resolver), "it is the number of a thing that is counted")

    def take_story(self) -> dict[ParsedSentence, str]:
        """Keep the story's claims, and return the sentences that may forbid repeats.

        To be safe, the draft then has no repeats.
        """
        for sentence in self.parsed.story:
            for claim in (x for x in sentence.claims if is_plain(x) or not self.left_out):
                self._keep(resolve_story_claim(self.resolver, claim), sentence.text)
        unsure = {}
        for sentence in self.parsed.story:
            found = self.parsed.language.distinct_things.search(sentence.text)
            if not found:
                continue
            count = "".join(found.groups(""))[1:-1]
            if slot := field_said_to_differ(self.resolver, count):
                self._keep(self._resolve(sentence, Claim("distinct", (slot.name,))), sentence.text)
                unsure[sentence] = translatable("it may forbid repeats")
        return unsure
