"""Which sentences are understood: those whose claims all hold, and that say nothing more."""

import contextlib
import re
from collections.abc import Collection

from submitkit.statement.claims import IT, Claim, Said, Unread, has, require
from submitkit.statement.facts import Facts
from submitkit.statement.language import Language
from submitkit.statement.vague import add_vague, is_open


class Weigher:
    """It adds to the facts. Of the sentences `left_out`, it takes only the plain claims."""

    def __init__(self, facts: Facts, language: Language, left_out: Collection[Said]) -> None:
        self.facts, self.language, self.left_out = facts, language, left_out

    def unread(self, described: list[Said], listed: list[Said], story: list[Said]) -> list[Said]:
        """Of the input's description, of a list of constraints, and of the rest."""
        pledges = [said for said in story if self.language.pledge.search(said.sentence)]
        heard = described + listed + pledges
        unread = {said for said in heard if self._says_more(said, said in listed)}
        unread |= {said for said in pledges if not said.claims}
        pairs = [(said, claim) for said in heard for claim in said.claims]
        # The named claims go first, since they settle what the others are about.
        for said, claim in sorted(pairs, key=lambda x: IT in x[1].names or not x[1].terms):
            is_literal = claim.kind == "among" and not (self.language.filler and said in listed)
            unread |= set() if self._is_kept(said, claim) or is_literal else {said}
        for claim in (claim for said in story for claim in said.claims):
            with contextlib.suppress(Unread):
                require(claim.is_plain or not self.left_out)
                self._add_from_story(claim)
        return [said for said in heard if said in unread]

    def _says_more(self, said: Said, is_listed: bool) -> bool:
        """Than its claims do. In a list of constraints, and in a pledge, every word counts."""
        language = self.language
        if said.is_garbled or language.foreign.search(said.rest):
            return True
        if language.filler and (is_listed or language.pledge.search(said.sentence)):
            is_either = " or " in said.rest and all(x.kind != "among" for x in said.claims)
            return is_either or not set(re.findall("[a-z]+", said.rest.lower())) <= language.filler
        return language.promise.search(said.rest) is not None

    def _is_kept(self, said: Said, claim: Claim) -> bool:
        try:
            require(claim.is_plain or said not in self.left_out)
            if IT in claim.names:
                is_of_all = self.language.every.search(said.sentence) is not None
                add_vague(self.facts, claim, said.topic, is_of_all)
            else:
                self.facts.add(claim)
        except Unread:
            # "Positive integers (0 <= a_i)" is a slip, and the formula tells.
            return claim.terms[:1] == (1,) and any(x.terms[:1] == (0,) for x in said.claims)
        return True

    def _add_from_story(self, claim: Claim) -> None:
        """A story's relations are mostly about something else. It may give letters, a rule of a
        graph or a list, and a length or a plain bound where there is none."""
        facts = self.facts
        if claim.kind == "among":
            add_vague(facts, claim, (), is_of_all=True)
        elif claim.kind in ("tree", "simple", "connected", "permutation", "distinct"):
            require(not any(slot.is_single for slot in facts.layout.find_all(claim.whole)))
            facts.add(claim)
        elif claim.is_plain or (claim.kind == "==" and has(claim.whole, "len")):
            side = int(isinstance(claim.terms[0], int))
            facts.relate(*(x for x in facts.readings(claim.whole) if is_open(facts, x, side)))
