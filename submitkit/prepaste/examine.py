"""All the pre-paste checks on one solution."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from submitkit.errors import KitError
from submitkit.prepaste.finding import Advice, at_line
from submitkit.prepaste.imports import foreign_imports
from submitkit.prepaste.local import local_input, prints
from submitkit.prepaste.unix_only import unix_only
from submitkit.prepaste.versions import too_new
from submitkit.problem.problem import Problem
from submitkit.process.interpreters import Python
from submitkit.process.jobs import PACKAGES

# These checks are pure Python, so a newer interpreter can run them from where they are.
ELSEWHERE = (
    f"import sys; sys.path += sys.argv[3:]; import {__name__} as it; it.main(*sys.argv[1:3])"
)


def examine(problem: Problem, python: Python, has_read: bool | None = None) -> list[Advice]:
    """`has_read`: whether the solution read its input when it ran, where that is known."""
    source, judges = problem.source, problem.interpreter
    if source.broken_line and python.version > sys.version_info[:2]:
        return _examine_under(python, problem, has_read)
    if source.broken_line:
        what = f"this is not valid syntax in {judges.name if judges.version else python.name}"
        return [at_line(source.broken_line, what, "correct it, or write it the older way")]
    try:
        reach = problem.reach
        found = {*_size(problem), *foreign_imports(reach, problem)}
        found.update(local_input(reach, has_read, problem.judge.is_windows))
        found.update(too_new(reach, judges.version, judges.oldest) if judges.version else ())
        found.update(unix_only(reach, problem) if problem.judge.is_windows else ())
        found.update(prints(reach) if problem.style.is_imported else ())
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


def _size(problem: Problem) -> Iterator[Advice]:
    judge, size = problem.judge, len(problem.source.text.encode()) / 1024
    if judge.source_kilobytes and size > judge.source_kilobytes:
        takes = "takes" if judge.is_source_size_sure else "is said to take"
        what = f"the file has {size:,.0f} KB, and {judge.name} {takes} {judge.source_kilobytes} KB"
        yield at_line(1, what, "shorten it", is_warning=not judge.is_source_size_sure)


def _examine_under(python: Python, problem: Problem, has_read: bool | None) -> list[Advice]:
    """For syntax that the kit's own Python does not know."""
    paths = [PACKAGES, *(path for path in sys.path if "-packages" in path)]
    arguments = [str(problem.source.path), json.dumps([python, has_read]), *paths]
    done = subprocess.run(
        [python.path, "-I", "-S", "-c", ELSEWHERE, *arguments], capture_output=True
    )
    if done.returncode:
        raise KitError(
            f"{problem.source.name}, line {problem.source.broken_line}: the kit's own Python cannot"
            f" parse this, so imports and files went unchecked; install the kit on {python.name}"
        )
    return [Advice(what, fix, tuple(at), *rest) for what, fix, at, *rest in json.loads(done.stdout)]


def main(path: str, facts: str) -> None:
    python, has_read = json.loads(facts)
    this = Python._make(python)._replace(version=sys.version_info[:2])
    print(json.dumps(examine(Problem(Path(path)), this, has_read)))
