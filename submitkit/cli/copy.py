"""`copy`: every check, then the file to the clipboard."""

import subprocess
import sys
from argparse import Namespace
from types import SimpleNamespace
from typing import Any

import pyperclip

from submitkit.checks.context import Budget
from submitkit.checks.decide import Status, decide
from submitkit.checks.finding import Check, Finding, Outcome
from submitkit.cli.judging import Judging
from submitkit.errors import KitError
from submitkit.files import explain
from submitkit.languages.language import Solution
from submitkit.languages.registry import read_solution
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import find_solution
from submitkit.referee.referee import open_referee
from submitkit.report.console import Console
from submitkit.report.summary import Summary
from submitkit.translation import tr

BUDGET = Budget(
    compares_large_answers=True, tries_limits=True, largest_seconds=4.5, hunt_seconds=1.8
)
# The catalogue's checkers build their problems' hard inputs, which leaves a search less to find.
CATALOGUE_HUNT_SHARE = 0.25


def main(options: Namespace, out: Console) -> int:
    source, findings, problem = read_solution(find_solution(options.name)), list[Finding](), None
    try:
        with open_referee(Problem(source.path, source), options.python) as referee:
            judging = Judging("copy", referee, out, errors=out)
            findings, problem = judging.findings, referee.problem
            share = CATALOGUE_HUNT_SHARE if referee.checker.entry else 1
            judging.check(BUDGET._replace(hunt_seconds=share * BUDGET.hunt_seconds))
    except BrokenPipeError:
        raise
    except (KitError, OSError) as error:  # Even then, --force copies.
        findings.append(Finding(Check.SAMPLES, Outcome.UNSURE, error=error))
        out.error(explain(error))
    decision = decide("copy", findings)
    summary = Summary(source.path.stem, problem, findings, decision)
    if decision.status is not Status.PASSED and not options.force:
        summary.held_back(out)
        return decision.status
    text = source.as_pasted()
    is_on_clipboard = _put_on_clipboard(text)
    if not is_on_clipboard:
        _write_out(source, text, out)
    summary.copied(out, is_on_clipboard)
    return Status.PASSED


def _write_out(source: Solution, text: str, out: Console) -> None:
    if sys.__stdout__ is None:
        raise KitError(
            tr("{file} is not copied: no clipboard, and no standard output", file=source.name)
        )
    sys.stdout.buffer.write(text.encode())
    sys.stdout.flush()
    if sys.stdout.isatty() and not text.endswith("\n"):
        out.end_line()


def _put_on_clipboard(text: str) -> bool:
    """Return whether the text got there. A failing xclip is watched, as pyperclip ignores it."""
    helpers: list[subprocess.Popen[bytes]] = []

    def watched(*arguments: Any, **options: Any) -> "subprocess.Popen[bytes]":
        # xclip stays behind to serve the text, and must not hold our output open.
        quiet: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        helpers.append(subprocess.Popen(*arguments, **quiet | options))
        return helpers[-1]

    copy, _ = pyperclip.determine_clipboard()
    # Only pyperclip's own view of the module changes.
    vars(pyperclip)["subprocess"] = SimpleNamespace(**vars(subprocess) | {"Popen": watched})
    try:
        copy(text)
    except (pyperclip.PyperclipException, OSError, subprocess.SubprocessError):
        return False
    return not any(helper.wait() for helper in helpers)
