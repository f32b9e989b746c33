"""The report on a problem: its heading, its cases, a stress run, and the last word."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from submitkit.files import shown
from submitkit.problem.problem import Problem
from submitkit.problem.verdict import Result, Verdict
from submitkit.process.interpreters import Python
from submitkit.report.console import Console, Room
from submitkit.report.excerpt import difference, head, tail

if TYPE_CHECKING:
    from submitkit.search.engine import Findings

INPUT_LINES = 20
ERROR_LINES = 20


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def heading(out: Console, problem: Problem, python: Python) -> None:
    header = problem.header
    limits = f"{header.seconds:g} s, {header.megabytes:g} MB"
    facts = f"{python.name} ({python.why}), {problem.style}, {limits}"
    if out.has_room():
        out.line((problem.name, "bold"), (f"  {facts}", "dim"))


def case(out: Console, problem: Problem, result: Result) -> None:
    """One line, and for a failure the reasons, for as long as the report has room."""
    explains = out.has_room(Room.PASSED_CASE if result.passed else Room.REASONS)
    if not explains:
        out.shortened()
    if not explains and (result.passed or not out.has_room()):
        return
    run, header = result.run, problem.header
    label = result.verdict.name
    cost = f"{run.seconds * 1000:6,.0f} ms {run.megabytes:7.1f} MB"
    if result.case.expected is None:  # only the limits were tried
        label = "ok" if result.passed else label
        cost = (
            f"{run.seconds:6.2f} s of {header.seconds:g} s"
            f" {run.megabytes:7.1f} MB of {header.megabytes:g} MB"
        )
    why = "" if result.passed else f"  {result.verdict.value}"
    why += f": {result.cause}" if result.cause else ""
    style = "bold green" if result.passed else "bold red"
    out.line((f"  {label:<4}", style), f"{result.case.name:<11}", (cost, "dim"), (why, "red"))
    if explains and not result.passed:
        _reasons(out, problem, result)


def _reasons(out: Console, problem: Problem, result: Result) -> None:
    def block(title: str, lines: list[str], style: str = "") -> None:
        out.line((f"      {title}", "dim"))
        for line in lines:
            if not out.has_room():
                break
            out.line((f"        {line}", style))

    given, expected, run = result.case.input, result.case.expected, result.run
    lines = head(given, 3 if expected is None else INPUT_LINES)
    block("arguments" if problem.is_function else "input", lines)
    if result.verdict in (Verdict.WA, Verdict.PE):
        where, wanted, got = difference(run.output, expected or b"null", problem.rule)
        if expected is not None:
            block(f"expected{where}", wanted, "green")
        block(f"{'returned' if problem.is_function else 'got'}{where}", got, "red")
    elif expected is not None:
        block("expected", head(expected, 5), "green")
    if result.verdict is Verdict.OLE and run.output:
        block("got", head(run.output[:1000], 3)[:3], "red")
    if run.errors.strip():
        errors = run.errors.replace(f'File "{problem.path}"', f'File "{shown(problem.path)}"')
        title = "prints and errors" if problem.is_function else "standard error"
        block(title, tail(errors, ERROR_LINES if result.verdict is Verdict.RE else 8))


def stress(out: Console, problem: Problem, findings: "Findings", saved: Path | None) -> None:
    for warning in findings.warnings:
        out.warning(warning)
    tried = f"{counted(findings.tried, 'input')} in {findings.seconds:.1f} s, seed {findings.seed}"
    if findings.failure:
        named = findings.failure.case._replace(name=saved.stem if saved else "stress")
        case(out, problem, replace(findings.failure, case=named))
        out.note(f"the smallest found{' so far' * findings.interrupted}, after {tried}")
        if saved:
            out.line("  saved as ", (shown(saved), "bold"), " and .out, where `test` runs it")
        return
    size, count = findings.coverage
    covered = f"all {counted(count, 'input')} up to size {size}" if size else "no size in full"
    more = f"; covered {covered}" + "; generate gave nothing new" * findings.ran_dry
    if findings.interrupted:
        out.line(f"  stopped after {tried}, with no failure confirmed")
    elif out.has_room():
        out.line(("  AC  ", "bold green"), f"{'stress':<11}", tried, (more, "dim"))


def conclusion(out: Console, problem: Problem, passed: bool, words: str) -> None:
    verdict = ("passed", "bold green") if passed else ("failed", "bold red")
    if out.has_room(Room.PASSED if passed else Room.FAILED):
        out.line(f"{problem.name}: ", verdict, f" {words}")


def tally(out: Console, statuses: dict[str, int]) -> None:
    """The last line after several problems, from the exit status of each."""
    passed = sum(status == 0 for status in statuses.values())
    line = f"{passed} of {counted(len(statuses), 'problem')} passed"
    for label, wanted in ("failed", 1), ("not tested", 2):
        if names := [name for name, status in statuses.items() if status == wanted]:
            line += f"; {label}: {', '.join(names[:12])}" + ", …" * (len(names) > 12)
    out.line((line, "bold green" if passed == len(statuses) else "bold red"))
