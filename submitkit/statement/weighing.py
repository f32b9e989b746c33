"""Which sentences are understood: those whose claims all hold, and that say nothing more."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from submitkit.draft.evidence import covers
from submitkit.draft.expr import Expr, names_in, op
from submitkit.draft.refusal import Unread, require
from submitkit.draft.spec import Claim, Spec
from submitkit.statement.claims import ALL, IT, Said, is_plain
from submitkit.statement.facts import Claims, Facts
from submitkit.statement.hearing import Heard
from submitkit.statement.language import Language
from submitkit.statement.layout import Layout
from submitkit.statement.numbering import Numbering
from submitkit.statement.outline import SHAPES
from submitkit.statement.story import of_story, unlike_things
from submitkit.statement.vague import is_floor, is_open, of_vague

MORE = "it has words that may be a rule"


def weigh(heard: Heard, layout: Layout, left_out: Collection[Said]) -> tuple[Spec, dict[Said, str]]:
    """The stated claims; and each sentence that is unread, with the reason.

    Of the sentences `left_out`, only the plain claims are taken.
    """
    weigher, language = Weigher(heard, layout, left_out), heard.language
    pledges = [said for said in heard.everything if language.pledge.search(said.sentence)]
    binding = [*dict.fromkeys([*heard.on_input, *pledges])]
    # In a list of constraints, and in a pledge, every word counts, if the language can tell.
    strict = set() if language.is_korean else {*heard.listed, *pledges}
    unread = {said: why for said in binding if (why := says_more(language, said, said in strict))}
    unread |= {x: MORE for x in pledges if not _is_read_pledge(x, x in strict, x in heard.story)}
    pairs = [(said, claim) for said in binding for claim in sorted(said.claims, key=is_floor)]
    pairs.sort(key=lambda x: x[1].kind != "one-way")  # which changes what "simple" means
    # The named claims go first, since they settle what the others are about. Those on all
    # numbers go last, since a story may have a closer bound for one.
    named, vague, general = ([x for x in pairs if _turn(x[1]) == turn] for turn in range(3))
    unread |= weigher.take(named, strict)
    weigher.take_numbering()
    unread |= weigher.take(vague, strict)
    unread |= weigher.take_story()
    unread |= weigher.take(general, strict)
    return weigher.facts.spec, {said: unread[said] for said in heard.everything if said in unread}


def _turn(claim: Claim) -> int:
    return 2 if ALL in claim.names else 1 if IT in claim.names or not claim.terms else 0


def _is_read_pledge(said: Said, is_strict: bool, is_in_story: bool) -> bool:
    """Unless each word has been weighed, a bound that names nothing may be on the answer."""
    claims = [claim for claim in said.claims if claim.kind not in SHAPES]
    if is_strict:
        return bool(claims) or not is_in_story
    return any(IT not in claim.names or not is_plain(claim) for claim in claims)


def says_more(language: Language, said: Said, is_strict: bool) -> str:
    """Why it may say more than its claims do: it does unless each word is known not to."""
    if said.garbled or language.foreign.search(said.rest):
        return said.garbled or "it is in a language that the kit does not read"
    if is_strict and " or " in said.rest and all(x.kind != "among" for x in said.claims):
        return "it offers a choice between rules"
    if is_strict:
        left = language.filler.sub("", said.rest)
    elif language.promise.search(said.rest) or not said.has_purpose:
        left = said.sentence  # plain words can make a rule too: "The array contains n."
    else:
        left = language.filler.sub("", said.unknown)
    return MORE if re.search("[A-Za-z가-힣]", left) else ""


class Weigher:
    """Each claim is weighed in the light of those that have been kept before it."""

    def __init__(self, heard: Heard, layout: Layout, left_out: Collection[Said]) -> None:
        self.heard, self.left_out = heard, left_out
        self.facts = Facts(layout, Spec(layout.reading, layout.doubts, is_stated=True))
        for name, length in layout.lengths.items():
            stated = self.facts.readings(op("==", op("len", name), length))
            why = self._keep(self.facts.kept(*stated), "the format")
            require(not why, "a word of the samples is not as long as the format says")

    def _keep(self, claims: Claims, sentence: str) -> str:
        """Returns why not all of them could be kept."""
        kept, why = [], ""
        try:
            for claim in claims:
                kept.append(claim if claim.kind == "meant" else claim._replace(source=sentence))
        except Unread as refusal:
            why = str(refusal)
        self.facts = replace(self.facts, spec=self.facts.spec.plus(*kept))
        return why

    def take(self, pairs: Iterable[tuple[Said, Claim]], strict: set[Said]) -> dict[Said, str]:
        """Outside a strict sentence, text in quotes may be quoted for any reason."""
        unread = {}
        for said, claim in pairs:
            why = self._keep(self._meant(said, claim), said.sentence)
            # "Positive integers (0 <= a_i)" is a slip, and the formula tells.
            is_slip = claim.terms[:1] == (1,) and any(x.terms[:1] == (0,) for x in said.claims)
            if claim.kind == "among" and not why and not self._is_whole(claim):
                why = "its letters are not all that the samples have"
            if why and not is_slip and (claim.kind != "among" or said in strict):
                unread[said] = why
        return unread

    def _meant(self, said: Said, claim: Claim) -> Claims:
        is_taken = is_plain(claim) or said not in self.left_out
        require(is_taken, "no way was found to make inputs that keep it")
        if IT in claim.names:
            is_of_all = self.heard.language.every.search(said.sentence) is not None
            yield from of_vague(self.facts, claim, self._topic(said, claim), is_of_all)
        elif ALL in claim.names:
            yield from (one for one in self.facts.of(claim) if not self._lowers_a_count(one))
        else:
            yield from self.facts.of(claim)

    def _lowers_a_count(self, claim: Claim) -> bool:
        """A count that has a bound of its own is seldom one of "all the numbers"."""
        is_count = (
            claim.kind in ("<", "<=") and claim.terms[0] in self.facts.layout.reading.counters
        )
        return is_count and not is_open(self.facts.spec, claim, 0)

    def _topic(self, said: Said, claim: Claim) -> tuple[Expr, ...]:
        """A floor fits nearly any value, so it goes where the rest of its sentence went."""
        kept = (one for one in self.facts.spec.relations if one.source == said.sentence)
        is_unnamed = all(IT in one.names for one in said.claims)
        bounded = tuple(one.terms[0] for one in kept if is_unnamed and is_floor(claim))
        return bounded if names_in(*bounded) else said.topic

    def _is_whole(self, claim: Claim) -> bool:
        """Letters that leave out some of the samples' are those of certain places only."""
        layout = self.facts.layout
        if IT in claim.names:
            return any(covers(claim.words, slot) for slot in layout.slots)
        return all(covers(claim.words, slot) for slot in layout.find_all(claim.whole))

    def take_numbering(self) -> None:
        numbering = Numbering.of(self.heard.glossary, self.heard.sentences)
        self._keep(numbering.claims(self.facts), "it is the number of a thing that is counted")

    def take_story(self) -> dict[Said, str]:
        """Returns the sentences that may forbid repeats. To be safe, the draft then has none."""
        for said in self.heard.story:
            for claim in (x for x in said.claims if is_plain(x) or not self.left_out):
                self._keep(of_story(self.facts, claim), said.sentence)
        doubtful = {}
        for said in self.heard.story:
            found = self.heard.language.unlike.search(said.sentence)
            if found and (slot := unlike_things(self.facts, "".join(found.groups(""))[1:-1])):
                self._keep(self._meant(said, Claim("distinct", (slot.name,))), said.sentence)
                doubtful[said] = "it may forbid repeats"
        return doubtful
