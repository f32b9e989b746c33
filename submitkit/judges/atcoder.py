"""AtCoder: its Python, and its task pages."""

import re
from typing import TYPE_CHECKING

from submitkit.judges.answers import read_answers
from submitkit.judges.judge import Compiler, Interpreter, Judge, Spacing, VirtualMachine
from submitkit.judges.page import (
    Page,
    StatedLimit,
    Statement,
    amount,
    of_class,
    pair_examples,
    select,
    text_of,
)
from submitkit.judges.prose import HEADING, SECTIONS, prose_of

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

TASK = re.compile(r"https?://atcoder\.jp/contests/[\w-]{1,40}/tasks/[\w-]{1,60}", re.A)
SAMPLE = re.compile(r"\s*(?:Sample (In|Out)put|(入|出)力例)\s*#?(\d{0,4})", re.I)
SHARED_PACKAGES = """
    numpy scipy pandas sklearn networkx sympy mpmath sortedcontainers more_itertools bitarray
    shapely pulp z3 cppyy atcoder acl_cpp
"""
CPYTHON_PACKAGES = """
    numba gmpy2 rustworkx ortools torch polars lightgbm Cython cython pyrsistent typing_extensions
"""


def read_html(root: "Element") -> Page | None:
    statements = select(root, '//*[@id="task-statement"]')
    if not statements:
        return None
    [body, *_] = (
        *of_class(statements[0], "lang-en"),
        *of_class(statements[0], "lang-ja"),
        *statements,
    )
    urls = (meta.get("content", "") for meta in select(root, '//meta[@property="og:url"]'))
    page = Page(url=next((found[0] for found in map(TASK.match, urls) if found), ""))
    page.title = "".join(title.text or "" for title in of_class(root, "h2")[:1]).strip()
    text = text_of(root)
    page.time = StatedLimit(amount(r"(?:Time Limit|実行時間制限) *: *{} *sec", text))
    page.memory = StatedLimit(amount(r"(?:Memory Limit|メモリ制限) *: *{} *Mi?B", text))
    pair_examples(page, _examples(body))
    parts = dict.fromkeys(Statement._fields, "")
    for section in f"\n{HEADING}\n{prose_of([body])}".split(f"\n{HEADING}"):
        title, _, prose = section.partition("\n")
        if not SAMPLE.match(title):
            kinds = (kind for kind, names in SECTIONS.items() if re.fullmatch(names, title, re.I))
            parts[next(kinds, "story")] += prose + "\n"
    page.statement = Statement(**parts)
    read_answers(page)
    return page


def _examples(body: "Element") -> dict[int, dict[str, str]]:
    texts: dict[int, dict[str, str]] = {}
    label = None
    for element in select(body, ".//h3 | .//pre"):
        if element.tag == "h3":
            label = SAMPLE.match(text_of(element))
        elif label:
            side = "input" if (label[1] or label[2]).lower() in ("in", "入") else "output"
            # Once the page has numbered a sample's lines, each is a list item.
            lines = [f"{text_of(line)}\n" for line in select(element, ".//li")]
            text = "".join(lines) or text_of(element).removeprefix("\n")
            texts.setdefault(int(label[3] or 1), {})[side] = text
            label = None
    return texts


ATCODER = Judge(
    proper_name="AtCoder",
    prefix="atcoder_",
    hosts=r"(?:[\w-]+\.)*atcoder\.jp",
    cpython=Interpreter((3, 13), packages=tuple((SHARED_PACKAGES + CPYTHON_PACKAGES).split())),
    pypy=Interpreter((3, 11), is_pypy=True, packages=tuple(SHARED_PACKAGES.split())),
    digits=0,
    compiler=Compiler(
        (23,),
        15,
        macros=("ONLINE_JUDGE", "ATCODER"),
        libraries=("atcoder", "boost"),
        zeroes_locals=True,
        stack_megabytes=1024,
    ),
    java=VirtualMachine(
        24, stack_megabytes=1024, options=("-DONLINE_JUDGE=true",), libraries=("ac_library",)
    ),
    node=VirtualMachine(
        22, libraries=("ac-library-js", "data-structure-typed", "lodash", "mathjs")
    ),
    has_first_run=True,
    stack_megabytes=1024,
    source_kilobytes=512,
    spacing=Spacing.WORDS,
    problem_urls=r"atcoder\.jp/contests/[^/]+/tasks/.",
    read_html=read_html,
)
