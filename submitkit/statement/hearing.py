"""A statement as sentences with their claims, before the shape of the samples is known."""

import re
from dataclasses import dataclass, replace
from itertools import islice
from string import ascii_letters

from submitkit.judges.page import LONGEST_PART, Page
from submitkit.statement.claims import Said
from submitkit.statement.english import ENGLISH
from submitkit.statement.glossary import Glossary
from submitkit.statement.korean import KOREAN
from submitkit.statement.language import Language
from submitkit.statement.mentions import Mention
from submitkit.statement.phrases import Listener
from submitkit.statement.powers import with_powers
from submitkit.statement.text import LONGEST, listings, sentences

MOST_SENTENCES = 200  # of one part
TOO_LONG = "it is too long"
MOST_LETTERS = 8  # letters in the samples, for them to be marks and not text


@dataclass(frozen=True)
class Heard:
    language: Language
    text: str
    output: str  # the Output section
    described: list[Said]  # the Input section
    listed: list[Said]  # the constraints
    story: list[Said]  # all the rest
    blocks: list[list[str]]  # the lines of each listing in the Input section
    mentions: list[Mention]  # the values that its prose brings in
    glossary: Glossary  # the words that they came with
    doubts: list[tuple[str, str]]  # what is unread besides sentences, and why

    @property
    def on_input(self) -> list[Said]:
        return self.described + self.listed

    @property
    def everything(self) -> list[Said]:
        return self.on_input + self.story

    @property
    def sentences(self) -> str:
        return " ".join(said.sentence for said in self.everything)


def hear(page: Page, texts: list[str], parameters: list[str] | None) -> Heard:
    """`texts` are the samples' inputs; `parameters` are a function's, or None."""
    parts = (part[:LONGEST_PART].replace("\0", "") for part in page.statement)
    whole, flat_powers = with_powers("\0".join(parts), page.is_copied)
    doubts = [(f"{x} may be a power", "copying flattens raised type") for x in flat_powers]
    if any(part[LONGEST_PART:] for part in page.statement):
        doubts.append((f"all past {LONGEST_PART:,} characters of a section", TOO_LONG))
    story, described, listed, output = whole.split("\0")
    if parameters is not None:  # a function has no Input section, so a copied one is its list
        described, listed = "", f"{described}\n{listed}"
    is_korean = len(re.findall("[가-힣]+", whole)) > len(re.findall(r" [a-z]{3,} ", whole))
    language = KOREAN if is_korean else ENGLISH
    blocks = [] if is_korean else listings(described)
    told, brought, ruled = (
        [*islice(sentences(text, parameters or [], is_korean), MOST_SENTENCES)]
        for text in (f"{story}\n{output}", described, listed)
    )
    if is_korean:
        told, brought, ruled = _with_letters([told, brought, ruled], texts)
    glossary = Glossary()

    def part(listener: Listener, found: list[str], may_introduce: bool = False) -> list[Said]:
        heard = [listener.hear(one, may_introduce) for one in found]
        heard = [replace(x, garbled=TOO_LONG) if x.sentence[LONGEST - 1 :] else x for x in heard]
        rest = [replace(x, garbled="the section is too long") for x in heard[MOST_SENTENCES - 1 :]]
        return heard[: MOST_SENTENCES - 1] + rest

    aside, listener = Listener(language, glossary), Listener(language, glossary)
    if parameters:  # the story brings them in
        for one in (one for one in told if re.search("매개 ?변수|주어[질집]", one)):
            glossary.learn_from(one)
        part(aside, told)
        listener.glosses |= aside.glosses
    on_input = part(listener, brought, may_introduce=not blocks), part(listener, ruled)
    if is_korean:  # its list of constraints may be the first to name a value
        listener.mentions.note_bounded([x for said in on_input[1] for x in said.claims])
    mentions = listener.mentions.found
    parts_heard = *on_input, part(aside, told)
    return Heard(language, whole, output, *parts_heard, blocks, mentions, glossary, doubts)


def _with_letters(parts: list[list[str]], texts: list[str]) -> list[list[str]]:
    """A bare letter is no name, if the samples have it and no formula does."""
    whole, letters = " ".join(map(" ".join, parts)), {*"".join(texts)} & {*ascii_letters}
    in_formula = (
        r"[<>=+*-] ?⟦{0}⟧|⟦{0}⟧ ?(?:[<>=]|\(⟦|개|줄|의 길이|[이가] 주어)|⟦[^⟧]*\b{0}\b[^⟧]*[<>]"
    )
    bare = "".join(x for x in letters if not re.search(in_formula.format(x), whole))
    if not bare or len(letters) > MOST_LETTERS:
        return parts
    return [[re.sub(f"⟦([{bare}])⟧", r"‹\1›", one) for one in part] for part in parts]
