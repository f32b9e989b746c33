"""`copy`: every check, then the file to the clipboard."""

import contextlib
import re
import sys
from argparse import Namespace

from submitkit.checks.context import Budget
from submitkit.checks.decide import Status, decide
from submitkit.checks.finding import Check, Finding, Outcome
from submitkit.commands.judging import Judging
from submitkit.errors import KitError
from submitkit.files import explain
from submitkit.problem.problem import Problem
from submitkit.problem.source import Source
from submitkit.problem.workspace import find_solution
from submitkit.report.clipboard import put_on_clipboard
from submitkit.report.console import Console
from submitkit.report.summary import Summary
from submitkit.run.referee import open_referee

BUDGET = Budget(compares_large_answers=True, tries_limits=True)


def main(options: Namespace, out: Console) -> int:
    source, findings, time_limit = Source(find_solution(options.name)), list[Finding](), None
    try:
        with open_referee(Problem(source.path, source), options.python) as referee:
            judging = Judging("copy", referee, out, errors=out)
            findings, time_limit = judging.findings, referee.problem.time_limit
            judging.check(BUDGET)
    except BrokenPipeError:
        raise
    except (KitError, OSError) as error:  # Even then, --force copies.
        findings.append(Finding(Check.SAMPLES, Outcome.UNSURE, error=error))
        out.error(explain(error))
    decision = decide("copy", findings)
    summary = Summary(source.path.stem, findings, decision, time_limit)
    if decision.status is not Status.PASSED and not options.force:
        summary.held_back(out)
        return decision.status
    text = _as_pasted(source)
    is_on_clipboard = put_on_clipboard(text)
    if not is_on_clipboard:
        _write_out(source, text, out)
    summary.copied(out, is_on_clipboard)
    return Status.PASSED


def _write_out(source: Source, text: str, out: Console) -> None:
    if sys.__stdout__ is None:
        raise KitError(f"{source.name} is not copied: no clipboard, and no standard output")
    sys.stdout.buffer.write(text.encode())
    sys.stdout.flush()
    if sys.stdout.isatty() and not text.endswith("\n"):
        out.end_line()


def _as_pasted(source: Source) -> str:
    """UTF-8 byte for byte. Anything else becomes UTF-8, which is what a judge receives."""
    with contextlib.suppress(UnicodeDecodeError):
        if b"\0" not in source.saved:
            return source.saved.decode()
    return re.sub(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", source.text)
