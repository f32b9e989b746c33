"""Read a problem from the bytes of a saved, fetched or copied page."""

import email
import re

from lxml import etree

from submitkit.errors import KitError
from submitkit.files import MB, decode
from submitkit.judges import JUDGES
from submitkit.judges.judge import Judge
from submitkit.judges.page import MOST_EXAMPLES, PAGE_MEGABYTES, Page, Statement
from submitkit.judges.prose import FENCE, SECTIONS
from submitkit.translation import tr, translatable

PAGE_NESTING = 256  # libxml2's own limit
EXAMPLES = re.compile(r"Examples?|Sample Input.*|예제 입력.*|입출력 예")
# This matches the lines after "in the following format:" that have no words of prose.
FORMAT = re.compile(r"(format:\s*\n)((?:(?!.*[a-z]{3} [a-z]{2}|Output|Constraints).{1,200}\n)+)")
ADVICE = translatable(
    "Open the problem in a browser. Then either save the page and run `submitkit new FILE`,"
    " or (on BOJ and Programmers) copy all its text, run `submitkit new -` and paste it."
)


class NoProblem(KitError):
    """The data is text, but no judge's reader finds a problem in it."""


def check_size(size: int, name: str) -> None:
    if size > PAGE_MEGABYTES * MB:
        raise KitError(
            tr(
                "{name}: larger than the limit of {most} MB for a page",
                name=name,
                most=PAGE_MEGABYTES,
            )
        )


def read_page(data: bytes, name: str) -> tuple[Judge, Page]:
    check_size(len(data), name)
    if re.match(rb"(From|MIME-Version): ", data):  # Browsers save "a single file" as MHTML.
        parts = email.message_from_bytes(data).walk()
        html = next(
            (p.get_payload(decode=True) for p in parts if p.get_content_subtype() == "html"), None
        )
        data = html if isinstance(html, bytes) else data
    text = decode(data, name)
    root = _parse(text, name) if text.lstrip().startswith("<") else None
    for judge in JUDGES:
        page = judge.read_text(text) if root is None else judge.read_html(root)
        if page and len(page.examples) > MOST_EXAMPLES:
            raise KitError(
                tr("{name}: more than the limit of {most} examples", name=name, most=MOST_EXAMPLES)
            )
        if page and page.is_interactive:
            # Its examples are transcripts, and its interactor decides what is right.
            page.examples, page.tolerance = [], None
            page.may_differ = page.any_case = False
        if page and root is not None and _is_cut_off(text.lower()):
            raise KitError(
                tr("{name}: the page breaks off inside an example; save it again, whole", name=name)
            )
        if page:
            page.url, page.is_copied = judge.url_of(page.id) or page.url, root is None
            page.judge = judge.name
            return judge, page
    if root is None:
        cause = tr("holds no problem of BOJ or Programmers")
    else:
        cause = tr("holds no problem of BOJ, Programmers, AtCoder or Codeforces")
    raise NoProblem(f"{name}: {cause}.\n{tr(ADVICE)}")


def read_page_or_section(data: bytes, name: str) -> Page:
    """Read a whole page, or else take the text for a statement's sections or its Input alone."""
    try:
        return read_page(data, name)[1]
    except NoProblem:
        if (text := decode(data, name)).lstrip().startswith("<"):
            raise
    parts = dict.fromkeys(Statement._fields, "")
    headings = {x for x in map(str.strip, text.split("\n")) if re.fullmatch(SECTIONS["input"], x)}
    part = "story" if headings else "input"
    for line in FORMAT.sub(rf"\1{FENCE}\n\2{FENCE}\n", text + "\n").split("\n"):
        if EXAMPLES.fullmatch(line.strip()):
            break
        kinds = [kind for kind, names in SECTIONS.items() if re.fullmatch(names, line.strip())]
        if kinds:
            part = kinds[0]
        else:
            parts[part] += line + "\n"
    return Page(statement=Statement(**parts), is_copied=True)


def _is_cut_off(html: str) -> bool:
    """Check whether the HTML ends inside a listing or a table.

    The parser closes whatever is open at the end, so half an example would pass for a whole.
    """
    is_open = any(html.rfind(f"<{tag}") > html.rfind(f"</{tag}>") for tag in ("pre", "table"))
    return is_open and "</html>" not in html


def _parse(text: str, name: str) -> "etree._Element | None":
    parser = etree.HTMLParser(encoding="utf-8", no_network=True)
    root = etree.fromstring(text.encode(), parser)
    if "depth" in str(parser.error_log).lower():
        raise KitError(
            tr(
                "{name}: its HTML is nested deeper than the limit of {most} elements",
                name=name,
                most=PAGE_NESTING,
            )
        )
    return root
