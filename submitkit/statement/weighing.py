"""Which sentences are understood: those whose claims all hold, and that say nothing more."""

import contextlib
import re
from collections.abc import Collection, Iterable

from submitkit.statement.claims import ALL, IT, Claim, Said, Unread, require
from submitkit.statement.facts import Facts
from submitkit.statement.language import Language
from submitkit.statement.story import add_from_story, unlike_things
from submitkit.statement.vague import add_vague


class Weigher:
    """It adds to the facts. Of the sentences `left_out`, it takes only the plain claims."""

    def __init__(self, facts: Facts, language: Language, left_out: Collection[Said]) -> None:
        self.facts, self.language, self.left_out = facts, language, left_out

    def unread(self, described: list[Said], listed: list[Said], story: list[Said]) -> list[Said]:
        """Of the input's description, of a list of constraints, and of the rest."""
        everything = described + listed + story
        pledges = [said for said in everything if self.language.pledge.search(said.sentence)]
        heard = [*dict.fromkeys(described + listed + pledges)]
        # In a list of constraints, and in a pledge, every word counts, if the language can tell.
        strict = {*listed, *pledges} if self.language.has_bare_rules else set()
        unread = {said for said in heard if self._says_more(said, said in strict)}
        unread |= {x for x in pledges if not x.claims and (x in story or x not in strict)}
        pairs = [(said, claim) for said in heard for claim in said.claims]
        # The named claims go first, since they settle what the others are about. Those on all
        # numbers go last, since a story may have a closer bound for one.
        pairs.sort(key=lambda x: IT in x[1].names or not x[1].terms)
        unread |= self._unkept((x for x in pairs if ALL not in x[1].names), strict)
        unread |= self._take_story(story)
        unread |= self._unkept((x for x in pairs if ALL in x[1].names), strict)
        return [said for said in everything if said in unread]

    def _says_more(self, said: Said, is_strict: bool) -> bool:
        """Whether it may say more than its claims do: it does unless each word is known not to."""
        language = self.language
        if said.is_garbled or language.foreign.search(said.rest):
            return True
        if is_strict and " or " in said.rest and all(x.kind != "among" for x in said.claims):
            return True
        if is_strict:
            left = language.filler.sub("", said.rest)
        elif language.promise.search(said.rest) or not said.has_purpose:
            left = said.sentence  # plain words can make a rule too: "The array contains n."
        else:
            left = language.filler.sub("", said.unknown)
        return re.search("[A-Za-z가-힣]", left) is not None

    def _unkept(self, pairs: Iterable[tuple[Said, Claim]], strict: set[Said]) -> set[Said]:
        """Outside a strict sentence, text in quotes may be quoted for any reason."""
        unkept = set()
        for said, claim in pairs:
            is_kept = self._is_kept(said, claim)
            if claim.kind == "among":
                is_kept = said not in strict or (is_kept and self._is_whole(claim))
            if not is_kept:
                unkept.add(said)
        return unkept

    def _is_whole(self, claim: Claim) -> bool:
        """Letters that leave out some of the samples' are those of certain places only."""
        layout = self.facts.layout
        if IT in claim.names:
            return any(self.facts.covers(claim.words, slot) for slot in layout.slots)
        return all(self.facts.covers(claim.words, x) for x in layout.find_all(claim.whole))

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

    def _take_story(self, story: list[Said]) -> set[Said]:
        """Returns the sentences that may forbid repeats. To be safe, the draft then has none."""
        for claim in (claim for said in story for claim in said.claims):
            with contextlib.suppress(Unread):
                require(claim.is_plain or not self.left_out)
                add_from_story(self.facts, claim)
        doubtful = set()
        for said in story:
            found = self.language.unlike.search(said.sentence)
            if found and (slot := unlike_things(self.facts, "".join(found.groups(""))[1:-1])):
                self._is_kept(said, Claim("distinct", (self.facts.layout.key(slot),)))
                doubtful.add(said)
        return doubtful
