"""Programmers: its lessons as HTML or as copied text."""

import itertools
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from submitkit.judges.answers import stated_tolerance
from submitkit.judges.judge import Compiler, Interpreter, Judge, Pages, VirtualMachine
from submitkit.judges.page import (
    ENDS_IN_EXAMPLE,
    Page,
    Signature,
    StatedLimit,
    Statement,
    as_file,
    digits,
    select,
    text_of,
)
from submitkit.judges.prose import HEADING, prose_of
from submitkit.judges.starters import reads_input, signature_in, tab_of
from submitkit.judges.tables import Table, read_tables
from submitkit.translation import tr

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

TIME_LIMIT = 10
EXAMPLES = re.compile(
    r"\W{0,3}(입출력 ?예[제시]?|예[제시]( ?입출력)?|입력과 출력 예[제시]?)\W{0,3}"
)
EXPLANATION = re.compile(r"\W{0,3}(입출력|예[제시]).{0,12}(설명|해설).{0,5}")
LIMITS = re.compile(r"\W{0,3}(제한 ?(사항|조건)?|제약 ?(사항|조건)|입력 ?형식)\W{0,3}")
AFTER_LIMITS = re.compile(
    rf"{EXAMPLES.pattern}|\W{{0,3}}(출력 ?형식|테스트 케이스 구성.*"
    rf"|정확성 테스트.{{0,12}})\W{{0,3}}"
)
LABEL = re.compile(r"(?:예[제시] ?)?(입력|출력)(?: ?예[제시]?)? ?#? ?[0-9]{0,3}")
EDITOR = re.compile(r"^(?:[Ss]olution\.\w+|실행 결과)[ \t]*$", re.M)
RETURNS_TEXT = re.compile(r"문자열(로|\s형태로)[^.\n]{0,20}(return|반환|리턴)")


class Listing(NamedTuple):
    text: str


Block = str | Table | Listing


def read_html(root: "Element") -> Page | None:
    lessons = select(root, "//*[@data-lesson-id][@data-lesson-title]")
    statements = select(
        root, '//*[contains(@class, "guide-section-description")]/*[contains(@class, "markdown")]'
    )
    if not statements:
        return None
    lessons.sort(key=lambda lesson: "lesson-content" not in lesson.get("class", ""))
    lesson = lessons[0] if lessons else root
    # textarea#code is no starter: it holds whatever the user has typed.
    starters = select(root, '//input[starts-with(@id, "initial_code_")]')
    page = Page(digits(lesson.get("data-lesson-id")), lesson.get("data-lesson-title", ""))
    page.statement = _statement(prose_of(statements))
    return _read_lesson(
        page,
        [block for statement in statements for block in _html_blocks(statement)],
        "\n".join(starter.get("value", "") for starter in starters),
    )


def _statement(text: str) -> Statement:
    """Split a lesson's text. All between the story and the examples is taken for constraints."""
    lines = [line.removeprefix(HEADING).strip() for line in _clean(text).split("\n")]
    start = next((i for i, line in enumerate(lines) if LIMITS.fullmatch(line)), len(lines))
    rest = itertools.takewhile(lambda line: not AFTER_LIMITS.fullmatch(line), lines[start:])
    limits = (line for line in rest if not LIMITS.fullmatch(line))
    return Statement("\n".join(lines[:start]), constraints="\n".join(limits))


def _clean(text: str) -> str:
    """Remove the backspaces and zero-width spaces that authors' editors leave behind."""
    return re.sub("[\b\u200b\ufeff]", "", text)


def _html_blocks(element: "Element") -> Iterator[Block]:
    for child in element:
        if child.tag == "table":
            rows = select(child, "./tr | ./*/tr")
            yield [[_clean(text_of(cell)) for cell in select(row, "./th | ./td")] for row in rows]
        elif child.tag == "pre":
            yield Listing(text_of(child))
        elif isinstance(child.tag, str) and select(child, "(.//table | .//pre)[1]"):
            yield " ".join((child.text or "").split())
            yield from _html_blocks(child)
        else:
            lines = _clean(text_of(child)).strip().split("\n")
            yield from (" ".join(line.split()) for line in lines)


def read_text(text: str) -> Page | None:
    statement, *editor = EDITOR.split(_clean(text), 1)
    blocks = [*_text_blocks(statement.split("\n"))]
    lines = [block for block in blocks if isinstance(block, str) and block]
    if "문제 설명" not in lines and not any(map(EXAMPLES.fullmatch, lines)):
        return None
    heading = lines.index("문제 설명") if "문제 설명" in lines else 0
    title = lines[heading - 1] if heading else ""
    number = re.search(r"programmers\.co\.kr/learn/courses/[0-9]+/lessons/([0-9]+)", text[:500])
    starter = editor[0] if editor else text[max(0, text.rfind("def solution(")) :][:1000]
    page = Page(digits(number[1]) if number else "", title)
    page.statement = _statement(statement)
    filled = [block for block in blocks if block != ""]
    if not (editor or isinstance(filled[-1], str)):  # The text ends in a table or a listing.
        page.warnings.append(tr(ENDS_IN_EXAMPLE))
    return _read_lesson(page, blocks, starter if signature_in(starter) else "")


def _text_blocks(lines: list[str]) -> Iterator[Block]:
    def kind(line: str) -> str:
        words = " ".join(line.split())
        is_heading = EXAMPLES.fullmatch(words) or EXPLANATION.fullmatch(words)
        if is_heading or re.fullmatch(r"※.*|제한 ?(사항|조건)|입출력 예 #\d+", words):
            return "heading"
        return "label" if LABEL.fullmatch(words) else "text"

    before = ""
    for this, group in itertools.groupby(lines, kind):
        if before == "label" and this == "text":
            body = [*group]
            yield Listing("\n".join(body).strip("\n"))
            group = (line for line in body if "\t" in line)  # A table may follow the prose.
        for is_table, run in itertools.groupby(group, lambda line: "\t" in line):
            if is_table:
                yield [line.split("\t") for line in run]
            else:
                yield from (" ".join(line.split()) for line in run)
        before = this


def _read_lesson(page: Page, blocks: list[Block], starter: str) -> Page:
    page.time = StatedLimit(TIME_LIMIT)
    signature, page.tab = signature_in(starter), tab_of(starter)
    headings = [i for i, b in enumerate(blocks) if isinstance(b, str) and EXAMPLES.fullmatch(b)]
    sections = [
        _before_explanations(blocks[start + 1 : end])
        for start, end in zip(headings, [*headings[1:], None])
    ]
    prose = "\n".join(block for block in blocks if isinstance(block, str))
    page.tolerance = stated_tolerance(prose)
    page.has_efficiency_test = bool(re.search("효율성 ?테스트", prose))
    if read_tables(page, _tables(blocks), [*map(_tables, sections)], signature):
        has_numbers = any(answer.strip().isdigit() for _, answer in page.examples)
        if signature is None and has_numbers and RETURNS_TEXT.search(prose):
            page.warnings.append(
                tr(
                    "without the starter code it is not certain that the results are numbers; if"
                    " they are strings, put quotes around them in the .out files"
                )
            )
        return page
    is_stdin = reads_input(starter) or (signature is None and "solution" not in prose + starter)
    if is_stdin or (signature is None and "출력 #" in prose):
        _read_stdin_examples(
            page, _before_explanations(blocks[headings[0] + 1 :]) if headings else blocks
        )
    if not page.examples and not is_stdin:
        page.signature = signature or Signature([])
    return page


def _tables(blocks: list[Block]) -> list[Table]:
    return [block for block in blocks if isinstance(block, list)]


def _before_explanations(blocks: list[Block]) -> list[Block]:
    """Return the blocks that come before the explanations of the examples."""
    ends = (i for i, b in enumerate(blocks) if isinstance(b, str) and EXPLANATION.fullmatch(b))
    return blocks[: next(ends, None)]


def _read_stdin_examples(page: Page, blocks: list[Block]) -> None:
    """Add the examples on standard input: labelled blocks of code, where an input is optional."""
    given, blocks = None, [block for block in blocks if block != ""]
    for label, code in itertools.pairwise(blocks):
        if (
            isinstance(label, str)
            and isinstance(code, Listing)
            and (kind := LABEL.fullmatch(label))
        ):
            if kind[1] == "입력":
                given = as_file(code.text)
            else:
                page.examples.append((given or "", as_file(code.text)))
                given = None
    if given is not None:
        page.warnings.append(tr("the last example is left out: it has only its input"))


PROGRAMMERS = Judge(
    proper_name="Programmers",
    prefix="programmers_",
    hosts=r"(?:school\.|www\.)?programmers\.co\.kr",
    cpython=Interpreter((3, 13), oldest=(3, 11)),
    compiler=Compiler((20,), is_clang=True, macros=()),
    java=VirtualMachine(21, stack_megabytes=1, is_stack_sure=False),  # Both are the defaults.
    node=VirtualMachine(24, stack_megabytes=984 / 1024, is_stack_sure=False),
    unpromised=("numpy",),
    is_cap_sure=False,
    calls_solution=True,
    pages=Pages(
        r"/learn/courses/[0-9]+/lessons/([0-9]{1,9})",
        "https://school.programmers.co.kr/learn/courses/30/lessons/{}",
        query="?language={}",
    ),
    read_html=read_html,
    read_text=read_text,
)
