"""Codeforces: its Python, and its problem pages."""

import re
from typing import TYPE_CHECKING

from submitkit.judges.answers import read_answers
from submitkit.judges.judge import Compiler, Interpreter, Judge, Spacing, VirtualMachine
from submitkit.judges.page import (
    WANTS_FILES,
    Page,
    StatedLimit,
    Statement,
    amount,
    as_file,
    of_class,
    select,
    text_of,
)
from submitkit.judges.prose import prose_of
from submitkit.translation import tr

if TYPE_CHECKING:
    from lxml.etree import _Element as Element


def read_html(root: "Element") -> Page | None:
    statements = of_class(root, "problem-statement")
    if not statements:
        return None
    body = statements[0]

    def first(name: str) -> str:
        return "".join(map(text_of, of_class(body, name)[:1]))

    page = Page(title=first("title").strip(), url=_url(root))
    page.time = StatedLimit(amount("{} *(?:sec|сек)", first("time-limit")))
    page.memory = StatedLimit(amount("{} *(?:mega|MB|мега)", first("memory-limit")))
    inputs, outputs = (select(body, f'.//*[@class="{side}"]/pre') for side in ("input", "output"))
    page.examples = [(_example(given), _example(answer)) for given, answer in zip(inputs, outputs)]
    page.statement = Statement(
        story=prose_of(select(body, "./div[not(@class)]")),
        input=prose_of(of_class(body, "input-specification")),
        output=prose_of(of_class(body, "output-specification")),
    )
    read_answers(page)
    page.is_interactive |= "Interaction" in map(text_of, of_class(body, "section-title"))
    if statements[1:]:
        page.warnings.append(
            tr("the page has {count} problems; only the first is read", count=len(statements))
        )
    if re.search(r"\.(txt|in|out)\b", first("input-file") + first("output-file")):
        page.warnings.append(tr(WANTS_FILES))
    return page


def _url(root: "Element") -> str:
    letters = (one.get("problemindex", "") for one in select(root, "//*[@problemindex]"))
    letter = next(filter(re.compile("[A-Za-z0-9]{1,3}").fullmatch, letters), "")
    title = "".join(map(text_of, select(root, "//head/title")))
    links = [f"/contest/{number}" for number in re.findall(r"- ([0-9]{1,5})[A-Z]", title)]
    links += [link.get("href", "") for link in select(root, '//*[@id="sidebar"]//th//a')]
    places = (re.search(r"(/group/\w{1,20})?/(contest|gym)/[0-9]{1,9}", x, re.A) for x in links)
    place = next(filter(None, places), None)
    return f"https://codeforces.com{place[0]}/problem/{letter}" if place and letter else ""


def _example(pre: "Element") -> str:
    lines = [f"{text_of(line)}\n" for line in of_class(pre, "test-example-line")]
    return as_file("".join(lines) or text_of(pre).removeprefix("\n"))


CODEFORCES = Judge(
    proper_name="Codeforces",
    prefix="codeforces_",
    hosts=r"(?:[\w-]+\.)*codeforces\.com",
    cpython=Interpreter((3, 13)),
    pypy=Interpreter((3, 10), is_pypy=True),
    compiler=Compiler((23, 20), 14, is_static=True, stack_megabytes=256),
    java=VirtualMachine(
        21,
        stack_megabytes=64,
        options=("-DONLINE_JUDGE=true", "-XX:TieredStopAtLevel=1"),
        takes_any_class=True,
    ),
    is_hacked=True,
    may_ignore_case=True,
    is_windows=True,
    source_kilobytes=64,
    is_source_size_sure=False,
    spacing=Spacing.WORDS,
    problem_urls=r"/problem/\w",
    read_html=read_html,
)
