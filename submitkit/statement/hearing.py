"""A statement as sentences with their claims, before the samples have been looked at."""

import re
from dataclasses import dataclass, replace
from itertools import islice

from submitkit.judges.page import LONGEST_PART, Page
from submitkit.statement.claims import Said
from submitkit.statement.english import ENGLISH
from submitkit.statement.korean import KOREAN
from submitkit.statement.language import Language
from submitkit.statement.mentions import Mention
from submitkit.statement.phrases import Listener
from submitkit.statement.powers import with_powers
from submitkit.statement.text import listings, sentences

MOST_SENTENCES = 200  # of one part


@dataclass(frozen=True)
class Heard:
    language: Language
    text: str
    described: list[Said]  # the Input section
    listed: list[Said]  # the constraints
    story: list[Said]  # all the rest
    blocks: list[list[str]]  # the lines of each listing in the Input section
    mentions: list[Mention]  # the values that its prose brings in
    doubts: list[tuple[str, str]]  # what is unread besides sentences, and why

    @property
    def on_input(self) -> list[Said]:
        return self.described + self.listed

    @property
    def everything(self) -> list[Said]:
        return self.on_input + self.story


def hear(page: Page, parameters: list[str] | None) -> Heard:
    """`parameters` are a function's, or None."""
    parts = (part[:LONGEST_PART].replace("\0", "") for part in page.statement)
    whole, flat_powers = with_powers("\0".join(parts), page.is_copied)
    doubts = [(f"{x} may be a power", "copying flattens raised type") for x in flat_powers]
    if any(part[LONGEST_PART:] for part in page.statement):
        doubts.append((f"all past {LONGEST_PART:,} characters of a section", "it is too long"))
    story, described, listed, output = whole.split("\0")
    if parameters is not None:  # a function has no Input section, so a copied one is its list
        described, listed = "", f"{described}\n{listed}"
    is_korean = len(re.findall("[가-힣]+", whole)) > len(re.findall(r" [a-z]{3,} ", whole))
    language = KOREAN if is_korean else ENGLISH
    blocks = [] if is_korean else listings(described)

    def part(listener: Listener, text: str, may_introduce: bool = False) -> list[Said]:
        found = islice(sentences(text, parameters or [], is_korean), MOST_SENTENCES)
        heard = [listener.hear(one, may_introduce) for one in found]
        rest = [replace(x, garbled="the section is too long") for x in heard[MOST_SENTENCES - 1 :]]
        return heard[: MOST_SENTENCES - 1] + rest

    aside, listener = Listener(language), Listener(language)
    told = part(aside, f"{story}\n{output}")
    listener.glosses |= aside.glosses if parameters else {}
    on_input = part(listener, described, may_introduce=not blocks), part(listener, listed)
    return Heard(language, whole, *on_input, told, blocks, listener.mentions.found, doubts)
