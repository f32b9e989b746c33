"""What the kit knows of a judge, and what it learns from one of the judge's pages."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from submitkit.files import with_last_newline

if TYPE_CHECKING:
    from lxml.etree import _Element as Element


class Signature(NamedTuple):
    parameters: list[str]
    answer: str = "0"  # the starter's first value for the result


@dataclass
class Page:
    """All of it is untrusted text, but for `id` (digits) and the signature (identifiers)."""

    id: str = ""
    title: str = ""
    seconds: float | None = None  # as allowed to Python
    megabytes: float | None = None
    signature: Signature | None = None  # None: standard input
    examples: list[tuple[str, str]] = field(default_factory=list)  # the text of .in and .out
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Judge:
    name: str
    prefix: str  # of a problem's name, before its id
    python: tuple[int, int]
    calls_solution: bool
    hosts: str  # a pattern
    paths: str  # a pattern, with a group for the id
    url: str  # with {} for the id
    query: str  # added to the URL in a request
    read_html: Callable[["Element"], Page | None]  # None: not this judge's problem page
    read_text: Callable[[str], Page | None]

    def id_in_url(self, url: str) -> str | None:
        match = re.fullmatch(
            rf"(?:https?://)?(?:{self.hosts}){self.paths}/?([?#].*)?", url, re.I | re.A
        )
        return match[1] if match else None

    def id_in_name(self, name: str) -> str | None:
        match = re.match(rf"{self.prefix.rstrip('_')}[_-]?([0-9]{{1,9}})(?![0-9])", name, re.I)
        return match[1] if match else None


def digits(text: str | None) -> str:
    return text if text and re.fullmatch("[0-9]{1,9}", text) else ""


def as_file(text: str) -> str:
    """An example's text as a judge would hold it."""
    return with_last_newline(text.replace("\xa0", " "))


def select(element: "Element", path: str) -> list["Element"]:
    found = element.xpath(path)
    assert isinstance(found, list)
    return found  # type: ignore[return-value]


def text_of(element: "Element") -> str:
    """The text that a reader sees, with the quotes that a browser puts around <q>."""
    if not isinstance(element.tag, str) or element.tag in ("script", "style", "button"):
        return ""
    if element.get("id", "").startswith("fnref"):  # a footnote's mark
        return ""
    inner = (element.text or "") + "".join(
        [text_of(child) + (child.tail or "") for child in element]
    )
    return {"br": "\n", "q": f'"{inner}"', "sup": f"^{inner}"}.get(element.tag, inner)
