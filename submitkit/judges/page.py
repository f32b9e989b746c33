"""What the kit learns from a problem's page."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from submitkit.files import with_last_newline

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

PAGE_MEGABYTES = 8
MOST_EXAMPLES = 200


class Signature(NamedTuple):
    parameters: list[str]
    answer: str = "0"  # the starter's first value for the result


@dataclass
class Page:
    """All of it is untrusted text, but for `id` (digits) and the signature (identifiers)."""

    id: str = ""
    title: str = ""
    url: str = ""
    seconds: float | None = None  # as allowed to Python
    megabytes: float | None = None
    tolerance: Decimal | None = None
    may_differ: bool = False  # the examples' answers do not bind
    is_interactive: bool = False
    signature: Signature | None = None  # None: standard input
    examples: list[tuple[str, str]] = field(default_factory=list)  # the text of .in and .out
    warnings: list[str] = field(default_factory=list)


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
