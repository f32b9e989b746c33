"""`copy`: every check, then the file to the clipboard."""

import re
from argparse import Namespace
from pathlib import Path

from submitkit.commands.bench import bench
from submitkit.commands.test import test
from submitkit.errors import KitError
from submitkit.files import read_bytes, shown
from submitkit.prepaste.examine import examine
from submitkit.problem.problem import SOURCE_MEGABYTES, find_solution, read_problem, read_source
from submitkit.report import steps
from submitkit.report.clipboard import put_on_clipboard
from submitkit.report.console import Console
from submitkit.run.referee import open_referee


def main(options: Namespace, out: Console) -> int:
    path = find_solution(options.name)
    saved = read_bytes(path, SOURCE_MEGABYTES)
    source = _as_pasted(saved, shown(path))
    try:
        passed = _check(path, options.python, out)
        if read_bytes(path, SOURCE_MEGABYTES) != saved:
            raise KitError(f"{shown(path)} changed while it was being checked; run this again")
    except KitError as error:
        if not options.force:
            raise
        out.error(str(error))
        passed = False
    if not passed and not options.force:
        steps.held_back(out, path.stem)
        return 1
    steps.copied(out, path, source, put_on_clipboard(source), passed)
    return 0


def _check(path: Path, python: str | None, out: Console) -> bool:
    problem = read_problem(path)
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


def _as_pasted(saved: bytes, name: str) -> str:
    """UTF-8 byte for byte. Anything else becomes UTF-8, which is what a judge receives."""
    source, needs_decoding = read_source(saved, name)
    try:
        if not needs_decoding:
            return saved.decode()
    except UnicodeDecodeError:
        pass
    return re.sub(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", source)
