"""The text that the kit offers as a beginning: a solution's starter, a checker's functions."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path

from submitkit.errors import KitError
from submitkit.files import with_last_newline
from submitkit.judges.judge import UNKNOWN, Judge
from submitkit.judges.page import Page
from submitkit.problem.header import (
    ANY_CASE,
    HEADER_LINES,
    MAY_DIFFER,
    read_header,
    split_docstring,
)
from submitkit.problem.source import Source
from submitkit.problem.style import FUNCTION, INTERACTIVE, STDIN, Style

TEMPLATE = "template.py"
STDIN_BODY = """import sys

input = sys.stdin.readline  # it keeps the newline, so read text with input().rstrip()


def main():
    pass


main()
"""
FUNCTION_BODY = re.compile(
    r"def solution\(.*\):\n    answer = (''|\[+\]+|True|False|0|None)\n    return answer\n"
)
CHECKER = {
    "describe": """def describe(x):  # what a legal input is, with its true bounds
{calls}""",
    "slow": """def slow({parameters}):  # the obviously right answer, however slow
    return ...""",
    "interact": """def interact(text, send, receive):  # the judge; text is its hidden data
    n, *a = map(int, text.split())
    send(n)
    for _ in range(101):
        kind, *numbers = receive().split()
        if kind == "!":
            return list(map(int, numbers)) == a
        send(a[int(numbers[0]) - 1])
    assert False, "too many questions\"""",
}


def checker_template(functions: list[str], style: Style, source: Source) -> str:
    """A `describe` stands in for `generate` and `largest`."""
    wanted = dict.fromkeys(name if name in CHECKER else "describe" for name in functions)
    return "\n\n\n".join(CHECKER[name] for name in wanted).format(
        calls="\n".join(f"    {call}" for call in style.example(source)),
        parameters=", ".join(style.parameters(source)),
    )


def style_of(page: Page) -> Style:
    if page.is_interactive:
        return INTERACTIVE
    return FUNCTION if page.signature else STDIN


def starter(page: Page, name: str, judge: Judge | None, template: Source | None = None) -> str:
    """A solution's first text. The title never starts a line, where it could pass for a limit."""
    label = f"{judge.name} {page.id}" if judge and page.id else f"Problem {name}"
    title = title_line(page.title)
    header = "".join(f"{line}\n" for line in _header_lines(page, judge))
    first = f"{label}: {title}" if title else label
    shebang, body = "", STDIN_BODY
    if template:
        read_header(template)  # so that a bad line is reported where it can be mended
        shebang, docstring, body = _parts(template)
        header += _carried(docstring, header, judge)
    elif page.signature:
        parameters, answer = page.signature
        body = f"def solution({', '.join(parameters)}):\n    answer = {answer}\n    return answer\n"
    docstring = f"{first}\n\n{header}" if header else first
    return f'{shebang}"""{docstring}"""\n\n{body}'


def _header_lines(page: Page, judge: Judge | None) -> Iterator[str]:
    """The limits are those that the judge allows CPython."""
    python = (judge or UNKNOWN).cpython
    yield from url_line(judge and judge.url_of(page.id) or page.url)
    if seconds := python.seconds(page.time):
        yield f"Time limit: {seconds:.15g} s"
    if megabytes := python.megabytes(page.memory):
        yield f"Memory limit: {megabytes:.15g} MB"
    yield from rule_lines(page, judge)


def url_line(url: str) -> list[str]:
    return [f"URL: {in_docstring(url)}"] if url else []


def rule_lines(page: Page, judge: Judge | None) -> Iterator[str]:
    """The header lines on how a solution is run, and how its answers are judged."""
    if page.tolerance:
        yield f"Tolerance: {page.tolerance:e}"
    if page.may_differ:
        yield f"Answers: {MAY_DIFFER}"
    if page.any_case:
        yield f"Answers: {ANY_CASE}"
    if page.has_efficiency_test:
        yield "Efficiency test: yes"
    if page.is_interactive or (judge and judge.calls_solution):
        yield f"Style: {style_of(page).name}"


def is_starter(path: Path, template: Path) -> bool:
    """Whether all below its docstring is still as the kit wrote it."""
    with contextlib.suppress(KitError, OSError):
        body = _parts(Source(path))[2]
        if body == STDIN_BODY or FUNCTION_BODY.fullmatch(body):
            return True
        return template.exists() and body == _parts(Source(template))[2]
    return False


def _parts(source: Source) -> tuple[str, str, str]:
    """Its #! line, its docstring, and the rest."""
    docstring, body = split_docstring(source)
    shebang = body[: body.find("\n") + 1] if body.startswith("#!") else ""
    return shebang, docstring, body.removeprefix(shebang).lstrip("\n")


def _carried(docstring: str, header: str, judge: Judge | None) -> str:
    """A template's lines, but for those that the page or the judge overrules."""
    kinds = [line for field, line in HEADER_LINES.items() if field != "answers"]
    settled = [kind for kind in kinds if any(map(kind.match, header.split("\n")))]
    kept = ""
    for line in docstring.strip().splitlines(True):
        asks_pypy = HEADER_LINES["python"].match(line) and "pypy" in line.lower()
        is_refused = asks_pypy and judge and not judge.pypy
        if not (is_refused or any(kind.match(line) for kind in settled)):
            kept += line
    return with_last_newline(kept).replace("\\", "\\\\").replace('"""', r"\"\"\"")


def title_line(title: str) -> str:
    return in_docstring(title)[:160].strip()


def in_docstring(text: str) -> str:
    """One line with nothing that could end a string or start an escape."""
    words = "".join(c if c.isprintable() else " " for c in text).split()
    return " ".join(words).replace('"', "'").replace("\\", "/")
