"""Turn a statement's HTML into text: a paragraph to a line, $TeX$, `code`, fenced listings."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from submitkit.judges.page import select, text_of

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

FENCE, HEADING = "```", "## "
PICTURE = "\\picture"  # a formula that is an image
# These match the headings of a statement's parts. Any other heading belongs to the story.
SECTIONS = {
    "input": r"Inputs?( Format)?|入力(形式)?|입력",
    "constraints": r"Constraints?|制約|제한 ?(사항|조건)?",
    "output": r"Outputs?( Format)?|出力(形式)?|출력",
}
PARAGRAPHS = "p", "div", "li", "ul", "ol", "section", "tr", "br", "blockquote", "h4", "h5", "center"
# MathJax leaves the TeX in a script, beside what it has drawn.
HIDDEN_CLASS = re.compile(r"MathJax|MJX|btn-copy|section-title")
DELIMITER = re.compile(r"\${2,6}|\\[()\[\]](?![0-9])")


def prose_of(elements: Iterable["Element"]) -> str:
    lines = "\n".join(map(_prose, elements)).split("\n")
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))


def _prose(element: "Element", is_math: bool = False, is_listing: bool = False) -> str:
    tag, kind = element.tag, element.get("class") or ""
    if tag == "script" and element.get("type", "").startswith("math/tex"):
        return f"${element.text}$"
    if (
        not isinstance(tag, str)
        or tag in ("script", "style", "button")
        or HIDDEN_CLASS.search(kind)
    ):
        copies = select(element, './/*[contains(@class, "mjx-copytext")]') if kind else []
        return "".join(map(text_of, copies))
    if kind == "katex":
        tex = "".join(map(text_of, select(element, ".//annotation")))
        return tex if is_math else f"${tex}$"
    if tag == "img":
        return f"${PICTURE}$" if "tex-formula" in kind else ""
    opens_math = not is_math and (tag == "var" or "tex-span" in kind)
    is_math, is_listing = is_math or opens_math, is_listing or tag == "pre"

    def plain(text: str | None) -> str:
        text = DELIMITER.sub("" if is_math else "$", text or "")
        return text if is_listing else text.replace("\n", " ")

    inner = plain(element.text)
    inner += "".join(_prose(child, is_math, is_listing) + plain(child.tail) for child in element)
    if opens_math:
        return f"${inner}$" if inner.strip() else inner
    if tag in ("code", "tt") or "tex-font-style-tt" in kind:
        return inner if is_listing or "$" in inner[:-1] else f"`{inner}`"
    templates = {
        "sub": "_{{{}}}",
        "sup": "^{{{}}}",
        "q": '"{}"',
        "td": "{} ",
        "h3": f"\n{HEADING}{{}}\n",
        "pre": f"\n{FENCE}\n{{}}\n{FENCE}\n",
    }
    return templates.get(tag, "\n{}\n" if tag in PARAGRAPHS else "{}").format(inner)
