"""Reading a solution for what would work here and fail on the judge."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from submitkit.core.header import Header
from submitkit.core.notes import Advice, at_line
from submitkit.errors import KitError
from submitkit.judges import named
from submitkit.judges.judge import UNKNOWN, Interpreter
from submitkit.languages.python.interpreters import Python
from submitkit.languages.python.portability import foreign_imports, local_input, prints, unix_only
from submitkit.languages.python.source import ParsedSource
from submitkit.languages.python.submission import Submission
from submitkit.languages.python.versions import too_new
from submitkit.process.jobs import PACKAGES

# These checks are pure Python, so a newer interpreter can run them from where they are.
ELSEWHERE = (
    f"import sys; sys.path += sys.argv[3:]; import {__name__} as it; it.main(*sys.argv[1:3])"
)


def examine(submission: Submission, python: Python, has_read: bool | None = None) -> list[Advice]:
    """`has_read`: whether the solution read its input when it ran, where that is known."""
    source, judges = submission.source, submission.interpreter
    if source.broken_line and python.version > sys.version_info[:2]:
        return _examine_under(python, submission, has_read)
    if source.broken_line:
        what = f"this is not valid syntax in {judges.name if judges.version else python.name}"
        return [at_line(source.broken_line, what, "correct it, or write it the older way")]
    try:
        reach = submission.reach
        found = {*_size(submission), *foreign_imports(reach, submission)}
        found.update(local_input(reach, has_read, submission.judge.is_windows))
        found.update(too_new(reach, judges.version, judges.oldest) if judges.version else ())
        found.update(unix_only(reach, submission) if submission.judge.is_windows else ())
        found.update(prints(reach) if submission.is_called else ())
    except RecursionError:
        return [at_line(1, "this is nested too deeply to be examined", "split long expressions")]
    return _grouped(found)


def _grouped(found: set[Advice]) -> list[Advice]:
    """Give each piece of advice once, with all its lines."""
    lines: dict[Advice, tuple[int, ...]] = {}
    for advice in sorted(found, key=lambda one: (one.lines, one)):
        kind = advice._replace(lines=())
        lines[kind] = lines.get(kind, ()) + advice.lines
    return [kind._replace(lines=numbers) for kind, numbers in lines.items()]


def _size(submission: Submission) -> Iterator[Advice]:
    judge, size = submission.judge, len(submission.source.text.encode()) / 1024
    if judge.source_kilobytes and size > judge.source_kilobytes:
        takes = "takes" if judge.is_source_size_sure else "is said to take"
        what = f"the file has {size:,.0f} KB, and {judge.name} {takes} {judge.source_kilobytes} KB"
        yield at_line(1, what, "shorten it", is_warning=not judge.is_source_size_sure)


def _examine_under(python: Python, submission: Submission, has_read: bool | None) -> list[Advice]:
    """For syntax that the kit's own Python does not know."""
    paths = [PACKAGES, *(path for path in sys.path if "-packages" in path)]
    source, asked = submission.source, submission.header.python or Interpreter()
    facts = submission.judge.name, asked.version, asked.is_pypy, submission.is_called
    arguments = [str(source.path), json.dumps([python, has_read, *facts]), *paths]
    done = subprocess.run(
        [python.path, "-I", "-S", "-c", ELSEWHERE, *arguments], capture_output=True
    )
    if done.returncode:
        raise KitError(
            f"{source.name}, line {source.broken_line}: the kit's own Python cannot parse this, so"
            f" imports and files went unchecked; install the kit on {python.name}"
        )
    return [Advice(what, fix, tuple(at), *rest) for what, fix, at, *rest in json.loads(done.stdout)]


def main(path: str, facts: str) -> None:
    python, has_read, judge, version, is_pypy, is_called = json.loads(facts)
    this = Python._make(python)._replace(version=sys.version_info[:2])
    header = Header(python=Interpreter(version and tuple(version), is_pypy))
    submission = Submission(ParsedSource(Path(path)), named(judge) or UNKNOWN, header, is_called)
    print(json.dumps(examine(submission, this, has_read)))
