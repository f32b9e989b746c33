"""`copy`: every check, then the file to the clipboard."""

import contextlib
import re
from argparse import Namespace
from pathlib import Path

from submitkit.commands.bench import bench
from submitkit.commands.test import test
from submitkit.errors import KitError
from submitkit.prepaste.examine import examine
from submitkit.problem.problem import Problem
from submitkit.problem.source import Source
from submitkit.problem.workspace import find_solution
from submitkit.report import steps
from submitkit.report.clipboard import put_on_clipboard
from submitkit.report.console import Console
from submitkit.run.referee import open_referee


def main(options: Namespace, out: Console) -> int:
    path = find_solution(options.name)
    source = Source(path)
    try:
        passed = _check(path, options.python, out)
        if path.read_bytes() != source.saved:
            raise KitError(f"{source.name} changed while it was being checked; run this again")
    except KitError as error:
        if not options.force:
            raise
        out.error(str(error))
        passed = False
    if not passed and not options.force:
        steps.held_back(out, path.stem)
        return 1
    text = _as_pasted(source)
    steps.copied(out, path, text, put_on_clipboard(text), passed)
    return 0


def _check(path: Path, python: str | None, out: Console) -> bool:
    problem = Problem(path)
    with open_referee(problem, python) as referee:
        passed = test(referee, out)
        findings = examine(problem)
        steps.findings(out, path, findings)
        if problem.python is None:
            out.warning("the judge's Python went unchecked: add a line such as `Python: 3.11`")
        if not passed or not all(finding.is_warning for finding in findings):
            return False
        if "largest" in referee.checker.functions:
            return bench(referee, out)
        out.warning(
            f"time, memory and recursion on large inputs went unchecked: add `largest` to"
            f" {referee.checker.name}"
        )
        return True


def _as_pasted(source: Source) -> str:
    """UTF-8 byte for byte. Anything else becomes UTF-8, which is what a judge receives."""
    with contextlib.suppress(UnicodeDecodeError):
        if b"\0" not in source.saved:
            return source.saved.decode()
    return re.sub(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", source.text)
