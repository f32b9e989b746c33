"""Baekjoon Online Judge: its allowances for Python, and its pages as HTML or as copied text."""

import math
import re
from typing import TYPE_CHECKING

from submitkit.judges.answers import stated_tolerance
from submitkit.judges.judge import Compiler, Interpreter, Judge, Pages, Spacing, VirtualMachine
from submitkit.judges.page import (
    ANY_LANGUAGE,
    ENDS_IN_EXAMPLE,
    Allowance,
    Page,
    StatedLimit,
    Statement,
    amount,
    digits,
    pair_examples,
    select,
    text_of,
)
from submitkit.judges.prose import prose_of
from submitkit.translation import tr, translatable

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

SPECIAL, INTERACTIVE = "스페셜 저지", "인터랙티브"
LABELS = {
    "투 스텝": translatable(
        "this problem runs a solution twice, so its examples may not apply as they are"
    ),
    "함수 구현": translatable(
        "this problem asks for a function, so its examples may not apply as they are"
    ),
}
EXPLANATION_CUT = translatable(
    "example {number}: the text from `{text:.30}` on looks like an explanation,"
    " so it is left out of the answer; compare with the page"
)
MAY_HAVE_EXPLANATION = translatable(
    "example {number}: the answer has an empty line; check on the page that what follows it is"
    " part of the answer, and not an explanation"
)
UNJUDGED = "예제는 채점하지 않는다"
OTHER_LABELS = (
    f"{SPECIAL}|{INTERACTIVE}|성공|실패|부분 성공|다국어|서브태스크|점수"
    "|전체 채점|언어 제한|번외|채점 준비 중|출처"
)
SECTIONS = "문제", "입력", "제한", "출력"
SAMPLE = re.compile(r"^예제 (입력|출력) ([0-9]{1,4})[ \t]*(?:\n?복사)?[ \t]*(?:\n|\Z)", re.M)
HEADING = re.compile(
    r"^(힌트|노트|출처|비슷한 문제|알고리즘 분류|채점 및 기타 정보"
    r"|제출할 수 [있없]는 언어|시간 제한|메모리 제한|서브태스크( \d+.*)?|제한|첨부|메모|점수"
    r"|샘플 그레이더|Baekjoon Online Judge)[ \t]*$",
    re.M,
)
LANGUAGE_NOTE = re.compile(r"^[ \t]*([A-Za-z][\w .+#()-]{0,30}): *(.*)", re.M | re.A)
PROSE = re.compile(r"[가-힣]|(?:[A-Za-z]{1,20},? ){5}")


def _page(
    number: str, title: str, labels: str, cells: list[str], notes: str, statement: str
) -> Page:
    """Build a page from the parts that HTML and copied text have in common.

    `cells` are the limits as first stated, and `notes` may hold a language's own limits.
    """
    page = Page(digits(number), title, is_interactive=INTERACTIVE in labels)
    time, memory, *_ = *cells, "", ""
    page.time = _limit(time, notes, "초", "추가 시간 없음")
    page.memory = _limit(memory, notes, "MB", "추가 메모리 없음")
    page.warnings = [tr(warning) for label, warning in LABELS.items() if label in labels]
    page.tolerance = stated_tolerance(statement) if SPECIAL in labels else None
    page.may_differ = UNJUDGED in notes or (SPECIAL in labels and page.tolerance is None)
    return page


def _limit(cell: str, notes: str, unit: str, no_extra: str) -> StatedLimit:
    stated = amount(r"^\s*{}\s*" + unit, cell)
    by_language = {ANY_LANGUAGE: stated} if stated and no_extra in cell else {}
    for language, rest in LANGUAGE_NOTE.findall(notes):
        if own := amount("^{} *" + unit, rest):
            by_language.setdefault(language, own)
    return StatedLimit(stated, by_language)


def read_html(root: "Element") -> Page | None:
    titles = select(root, '//*[@id="problem_title"]')
    if not titles:
        return None
    ids = [meta.get("content", "") for meta in select(root, '//meta[@name="problem-id"]')]
    ids += re.findall(r"^\s*([0-9]+)번", "".join(map(text_of, select(root, "//title"))))
    labels = select(root, '//span[contains(@class, "problem-label-")]')
    names = [
        SPECIAL if "problem-label-spj" in label.get("class", "") else text_of(label)
        for label in labels
    ]
    notes = select(root, '//*[@id="problem-time-limit" or @id="problem-memory-limit"]//li')
    output = select(root, '//*[@id="problem_output"]')  # A tolerance is likeliest here.
    page = _page(
        next(iter(ids), ""),
        text_of(titles[0]),
        " ".join(names),
        [*map(text_of, select(root, '//table[@id="problem-info"]//td'))],
        "\n".join([*map(text_of, notes), *re.findall(UNJUDGED, text_of(root))]),
        "\n".join(map(text_of, output + select(root, '//*[@class="problem-text"]'))),
    )
    parts = "description", "input", "limit", "output"
    page.statement = Statement(*(prose_of(select(root, f'//*[@id="problem_{x}"]')) for x in parts))
    texts: dict[int, dict[str, str]] = {}
    for pre in select(root, '//pre[starts-with(@id, "sample-")]'):
        if match := re.fullmatch("sample-(input|output)-([0-9]{1,4})", pre.get("id", "")):
            texts.setdefault(int(match[2]), {})[match[1]] = text_of(pre)
    pair_examples(page, texts)
    return page


def read_text(text: str) -> Page | None:
    text = text.replace("\xa0", " ")
    limits = re.search(r"^시간 제한[ \t]+메모리 제한.*\n+(.*)", text, re.M)
    before, *parts = SAMPLE.split(text)
    if not limits and not parts:
        return None
    number = re.search(r"^[ \t]*([0-9]+)번\b", text[: limits.start()] if limits else "", re.M)
    above = [line.strip() for line in text[: limits.start() if limits else 0].split("\n")]
    above = [line[:300] for line in above if line not in ("", "한국어", "영어", "English")]
    line = above[-1] if above else ""
    title = re.sub(rf"^[0-9]+번( - |$)| (?:{'|'.join(LABELS)}|{OTHER_LABELS}| )+$", "", line)
    cells = re.split(r"\t|(?<=[초)]) +(?=[0-9])", limits[1]) if limits else []
    notes = parts[-1] if parts else before
    statement = before.rpartition("\n출력\n")[2] + text
    page = _page(number[1] if number else "", title, line, cells, notes, statement)
    _, *sections = re.split(rf"(?m)^({'|'.join(SECTIONS)})[ \t]*$", before)
    by_heading = dict(zip(sections[::2], sections[1::2]))
    page.statement = Statement(*(by_heading.get(heading, "") for heading in SECTIONS))
    texts: dict[int, dict[str, str]] = {}
    for kind, index, body in zip(parts[::3], parts[1::3], parts[2::3]):
        if kind == "출력":
            body, cut = _without_explanation(HEADING.split(body, 1)[0])
            if cut:
                page.warnings.append(tr(EXPLANATION_CUT, number=index, text=cut))
            elif "\n\n" in body.strip():
                page.warnings.append(tr(MAY_HAVE_EXPLANATION, number=index))
        texts.setdefault(int(index), {})["input" if kind == "입력" else "output"] = body
    if parts[-3:-2] == ["출력"] and not (HEADING.search(parts[-1]) or PROSE.search(parts[-1])):
        page.warnings.append(tr(ENDS_IN_EXAMPLE))
    pair_examples(page, texts)
    return page


def _without_explanation(answer: str) -> tuple[str, str]:
    """Return an answer without the remarks under it, and the first line that was cut off.

    Copied text has no mark between an answer and those remarks.
    """
    lines = answer.split("\n")
    first = next((i for i, line in enumerate(lines) if PROSE.search(line)), 0)
    if first and (not lines[first - 1].strip() or "다." in lines[first]):
        return "\n".join(lines[:first]).rstrip("\n"), lines[first]
    return answer, ""


BOJ = Judge(
    proper_name="BOJ",
    prefix="boj",
    hosts=r"(?:www\.)?acmicpc\.net|boj\.kr",
    cpython=Interpreter(
        (3, 13), time=Allowance(3, 2), memory=Allowance(2, 32), input_seconds=25e-6
    ),
    pypy=Interpreter(
        (3, 10), is_pypy=True, time=Allowance(3, 2), memory=Allowance(2, 128), idle_megabytes=106
    ),
    compiler=Compiler(
        (17, 20),
        11,
        macros=("ONLINE_JUDGE", "BOJ"),
        stack_megabytes=math.inf,
        is_static=True,
        counts_whole_globals=True,
        write_seconds=22e-6,
    ),
    java=VirtualMachine(
        11,
        "Java 11",
        stack_megabytes=512,
        time=Allowance(2, 1),
        memory=Allowance(2, 16),
        idle_megabytes=14,
        write_seconds=6e-6,
        options=("-DONLINE_JUDGE=1", "-DBOJ=1"),
        heap_megabytes=(1024, 1920),
    ),
    node=VirtualMachine(
        16,
        "node.js",
        stack_megabytes=64,
        time=Allowance(3, 2),
        memory=Allowance(2),
        idle_megabytes=9,
        write_seconds=50e-6,
    ),
    stack_megabytes=math.inf,
    source_kilobytes=512,
    spacing=Spacing.STRICT,
    pages=Pages(r"(?:/problem)?/([0-9]{1,9})", "https://www.acmicpc.net/problem/{}"),
    read_html=read_html,
    read_text=read_text,
)
