"""The report of `copy`: what it read in the source, and what it did with the file."""

import os
import re
import sys
from collections import defaultdict
from pathlib import Path

from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.prepaste.finding import Finding
from submitkit.problem.problem import Problem
from submitkit.process.installing import python_command
from submitkit.report.cases import named
from submitkit.report.console import Console, command
from submitkit.report.excerpt import listed
from submitkit.report.verdicts import gaps, joined, passed
from submitkit.run.decision import Failure, Seen
from submitkit.run.referee import Referee


def findings(out: Console, path: Path, found: list[Finding]) -> list[Failure]:
    """Each kind is shown once, with all its lines. Returns those that the judge would fail."""
    kinds, failures = defaultdict(list), []
    for finding in found:
        kinds[finding._replace(line=0)].append(str(finding.line))
    for finding, lines in kinds.items():
        place = f"line{'s' if lines[1:] else ''} {listed(lines, 8)}"
        label = "  warning: ", "yellow"
        if not finding.is_warning:
            label = "  would fail on the judge: ", "bold red"
            failures.append(Failure(f"the check of its source, at {place}"))
        if out.has_room():
            out.line(label, f"{shown(path)}, {place}: {finding.what:.200}")
            out.line((f"      fix: {finding.fix}", "dim"))
    return failures


def no_largest(out: Console, problem: Problem, seen: Seen) -> None:
    if not problem.reach.repeats:
        return
    advice = f"`{command('draft', problem.name, URL='PAGE')}` reads their bounds"
    if problem.checker.exists():
        advice = f"add `describe` to {shown(problem.checker)}"
    out.note(f"there are no large inputs to try; {advice}")
    seen.unchecked.append("large inputs")


def other_python(out: Console, referee: Referee, seen: Seen) -> None:
    judges, python = referee.problem.interpreter, referee.solution.python
    if referee.solution.conditions.stands_in_for_pypy:  # the heading has said so
        seen.unchecked.append("PyPy")
    elif judges.version is None:
        out.warning("the judge's Python went unchecked: add a line such as `Python: 3.11`")
    elif (python.version, python.is_pypy) != (judges.version, judges.is_pypy):
        advice = f"to install that: {python_command(judges.version, judges.is_pypy)}"
        out.warning(
            f"this ran under {python.name}, which may pass what the judge's {judges.name} fails"
            + (f"; {advice}" if python.is_missing_judges else "")
        )


def held_back(out: Console, path: Path, seen: Seen) -> None:
    what, check = _doubt(seen)
    words = f"{what}; mend that" if seen.status == 1 else f"{what}, so the kit cannot tell; {check}"
    out.line(f"{path.stem}: ", ("not copied", "bold red"), f": {words}, or use --force")


def copied(out: Console, path: Path, source: str, on_clipboard: bool, seen: Seen) -> None:
    if not on_clipboard:
        if sys.__stdout__ is None:
            raise KitError(f"{shown(path)} is not copied: no clipboard, and no standard output")
        sys.stdout.buffer.write(source.encode())
        sys.stdout.flush()
        if sys.stdout.isatty() and not source.endswith("\n"):
            out.end_line()
    place = "to the clipboard" if on_clipboard else "to standard output, as there is no clipboard"
    if seen.status:
        verb, colour, words = "copied by force", "yellow", f" {place}; {_doubt(seen)[0]}"
    elif seen.failures:
        verb, colour, words = "copied, but", "yellow", " " + "; ".join(_doubt(seen)) + gaps(seen)
        words += "" if on_clipboard else f". It went {place}"
    else:
        verb, colour = "copied", "green"
        words = f" {place}; it passed {passed(seen)}{gaps(seen)}"
    out.line(f"{path.stem}: ", (verb, f"bold {colour}"), words)


def _doubt(seen: Seen) -> tuple[str, str]:
    """What stands against the solution, and what to check about that."""
    failure = seen.reason
    if failure is None:
        # An error starts with the name of the file that it is about, if there is one.
        name = re.split("[:, ]", next(iter(seen.broken.values())))[0]
        check = f"check {name}" if os.path.exists(name) else "check the error above"
        return f"{joined([*seen.broken])} could not be checked", check
    if failure.judgement and not failure.is_trusted:
        name = shown(failure.kept) if failure.kept else "that input"
        what = f"it fails on a draft's input ({named(failure.judgement)})"
        return what, f"check whether the problem allows {name}"
    if failure.judgement and failure.status == 2:
        advice = failure.advice or f"check why ({named(failure.judgement)})"
        return f"it got no verdict {failure.where}", advice
    return f"it failed {failure.where}", ""
