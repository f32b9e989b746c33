"""The facts that the kit learns from a problem's page, and helpers for the readers of pages."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from submitkit.files import with_last_newline
from submitkit.translation import tr, translatable

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

PAGE_MEGABYTES = 8
MOST_EXAMPLES = 200
LONGEST_PART = 20_000  # how many characters of a statement's section are read
WANTS_FILES = translatable(
    "the judge wants files in place of standard input or output; the kit tests with standard input"
    " and output only, so switch to the files just before you submit"
)
ANY_LANGUAGE = "any language"  # the key in `by_language` if no language gets an allowance
ENDS_IN_EXAMPLE = translatable(
    "the text ends with the last example; check on the page that its answer is whole"
)


class Signature(NamedTuple):
    parameters: list[str]
    answer: str = "0"  # the first value for the result in a Python starter
    # Those of the parameters and then of the result, if they are known. Each is int, long, double,
    # bool, char or string, with a [] for each level of lists.
    types: tuple[str, ...] = ()


class Allowance(NamedTuple):
    """The extra time or memory that a judge gives a language, over the stated limit."""

    times: float = 1
    plus: float = 0

    def of(self, stated: float) -> float:
        return stated * self.times + self.plus

    def stated_in(self, allowed: float) -> float:
        return (allowed - self.plus) / self.times


NO_ALLOWANCE = Allowance()


class StatedLimit(NamedTuple):
    """A limit of time or memory, in seconds or MB, before the judge's allowance for a language."""

    stated: float | None = None
    by_language: Mapping[str, float] = {}  # limits that the page gives some languages instead

    def allowed(self, language: str, extra: Allowance = NO_ALLOWANCE) -> float | None:
        own = self.by_language.get(language) or self.by_language.get(ANY_LANGUAGE)
        return own or (self.stated and round(extra.of(self.stated), 6))


class Statement(NamedTuple):
    """The parts of a problem's statement, as the plain text that prose.py writes."""

    story: str = ""
    input: str = ""
    constraints: str = ""
    output: str = ""


@dataclass
class Page:
    """A problem as read from its page.

    All of it is untrusted text, except `id` (digits) and the signature (identifiers).
    """

    id: str = ""
    title: str = ""
    url: str = ""
    judge: str = ""  # the judge's name, if the kit knows it
    time: StatedLimit = StatedLimit()
    memory: StatedLimit = StatedLimit()
    tolerance: Decimal | None = None
    may_differ: bool = False  # A right answer may differ from an example's.
    any_case: bool = False
    is_interactive: bool = False
    has_efficiency_test: bool = False
    signature: Signature | None = None  # None if the solution reads standard input
    tab: str = ""  # the language of a lesson's starter, as Programmers names it
    examples: list[tuple[str, str]] = field(default_factory=list)  # the text of .in and .out
    statement: Statement = Statement()
    is_copied: bool = False  # It came as plain text, which loses superscripts and subscripts.
    warnings: list[str] = field(default_factory=list)


def digits(text: str | None) -> str:
    return text if text and re.fullmatch("[0-9]{1,9}", text) else ""


def amount(pattern: str, text: str) -> float | None:
    """Search the text for the pattern, and return the number that stands at its {}."""
    found = re.search(pattern.format(r"([0-9]{1,6}(?:\.[0-9]{1,6})?)"), text)
    return (float(found[1]) or None) if found else None


def pair_examples(page: Page, texts: dict[int, dict[str, str]]) -> None:
    """Add examples to the page. `texts` has an "input" and an "output" by example number."""
    for number, pair in sorted(texts.items()):
        if len(pair) == 2:
            page.examples.append((as_file(pair["input"]), as_file(pair["output"])))
        elif "input" in pair:
            page.warnings.append(
                tr("example {number} is left out: it has only its input", number=number)
            )
        else:
            page.warnings.append(
                tr("example {number} is left out: it has only its output", number=number)
            )


def as_file(text: str) -> str:
    """Return an example's text as a judge would hold it in a file."""
    return with_last_newline(text.replace("\xa0", " "))


def select(element: "Element", path: str) -> list["Element"]:
    found = element.xpath(path)
    assert isinstance(found, list)
    return found  # type: ignore[return-value]


def of_class(element: "Element", name: str) -> list["Element"]:
    return select(element, f'.//*[contains(concat(" ", @class, " "), " {name} ")]')


def text_of(element: "Element") -> str:
    """Return the text that a reader sees, with the quotes that a browser puts around <q>."""
    if not isinstance(element.tag, str) or element.tag in ("script", "style", "button"):
        return ""
    if element.get("id", "").startswith("fnref"):  # a footnote's mark
        return ""
    inner = (element.text or "") + "".join(
        [text_of(child) + (child.tail or "") for child in element]
    )
    return {"br": "\n", "q": f'"{inner}"', "sup": f"^{inner}"}.get(element.tag, inner)
