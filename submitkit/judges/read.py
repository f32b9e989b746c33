"""From the bytes of a saved, fetched or copied page to what it says."""

import email
import re

from lxml import etree

from submitkit.errors import KitError
from submitkit.files import MB, decode
from submitkit.judges import JUDGES
from submitkit.judges.judge import Judge
from submitkit.judges.page import MOST_EXAMPLES, PAGE_MEGABYTES, Page

PAGE_NESTING = 256  # libxml2's own limit
ADVICE = (
    "Open the problem in a browser. Then either save the page and run `submitkit new FILE`,"
    " or copy all its text, run `submitkit new -` and paste it."
)


def check_size(size: int, name: str) -> None:
    if size > PAGE_MEGABYTES * MB:
        raise KitError(f"{name}: larger than the limit of {PAGE_MEGABYTES} MB for a page")


def read_page(data: bytes, name: str) -> tuple[Judge, Page]:
    check_size(len(data), name)
    if re.match(rb"(From|MIME-Version): ", data):  # "a single file", as browsers call MHTML
        parts = email.message_from_bytes(data).walk()
        html = next(
            (p.get_payload(decode=True) for p in parts if p.get_content_subtype() == "html"), None
        )
        data = html if isinstance(html, bytes) else data
    text = decode(data, name)
    root = _parse(text, name) if text.lstrip().startswith("<") else None
    for judge in JUDGES:
        if not (pages := judge.pages):
            continue
        page = pages.read_text(text) if root is None else pages.read_html(root)
        if page and len(page.examples) > MOST_EXAMPLES:
            raise KitError(f"{name}: more than the limit of {MOST_EXAMPLES} examples")
        if page:
            return judge, page
    raise KitError(f"{name}: holds no problem of BOJ or Programmers.\n{ADVICE}")


def _parse(text: str, name: str) -> "etree._Element | None":
    parser = etree.HTMLParser(encoding="utf-8", no_network=True)
    root = etree.fromstring(text.encode(), parser)
    if "depth" in str(parser.error_log).lower():
        raise KitError(f"{name}: nested deeper than the limit of {PAGE_NESTING} elements")
    return root
