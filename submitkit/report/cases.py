"""The report on a problem: its heading, its cases, and the last word."""

from submitkit.problem.case import Judgement, Verdict
from submitkit.problem.problem import Problem
from submitkit.process.interpreters import Python
from submitkit.report.console import Console, Room
from submitkit.report.excerpt import around, counted, head, listed, tail

INPUT_LINES = 20
ERROR_LINES = 20


def heading(out: Console, problem: Problem, python: Python) -> None:
    limits = f"{problem.header.seconds:g} s, {problem.header.megabytes:g} MB"
    facts = f"{python.name} ({python.why}), {problem.style.name}, {limits}"
    if out.has_room():
        out.line((problem.name, "bold"), (f"  {facts}", "dim"))


def case(out: Console, problem: Problem, judgement: Judgement) -> None:
    """One line, and for a failure the reasons, for as long as the report has room."""
    passed, run, header = judgement.passed, judgement.run, problem.header
    explains = out.has_room(Room.PASSED_CASE if passed else Room.REASONS)
    if not explains:
        out.shortened()
    if not explains and (passed or not out.has_room()):
        return
    label = judgement.verdict.name
    cost = f"{run.seconds * 1000:6,.0f} ms {run.megabytes:7.1f} MB"
    if judgement.case.expected is None:  # only the limits were tried
        label = "ok" if passed else label
        cost = f"{run.seconds:6.2f} s of {header.seconds:g} s"
        cost += f" {run.megabytes:7.1f} MB of {header.megabytes:g} MB"
    why = "" if passed else f"  {judgement.verdict.value}"
    why += f": {judgement.cause}" if judgement.cause else ""
    style = "bold green" if passed else "bold red"
    out.line((f"  {label:<4}", style), f"{judgement.case.name:<11}", (cost, "dim"), (why, "red"))
    if explains and not passed:
        _reasons(out, problem, judgement)


def _reasons(out: Console, problem: Problem, judgement: Judgement) -> None:
    _, given, expected = judgement.case
    run, verdict, style = judgement.run, judgement.verdict, problem.style
    out.block(style.input_title, head(given, 3 if expected is None else INPUT_LINES))
    if verdict in (Verdict.WA, Verdict.PE):
        ours, theirs = map(around, style.difference(run, expected, problem.rule))
        if expected is not None:
            out.block(f"expected{theirs[0]}", theirs[1], "green")
        out.block(style.answer_title + ours[0], ours[1], "red")
    elif expected is not None:
        out.block("expected", head(expected, 5), "green")
    if verdict is Verdict.OLE and run.answer:
        out.block("got", head(run.answer[:1000], 3)[:3], "red")
    if run.prints.strip():
        source = problem.source
        prints = run.prints.replace(f'File "{source.path}"', f'File "{source.name}"')
        out.block(style.prints_title, tail(prints, ERROR_LINES if verdict is Verdict.RE else 8))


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
            line += f"; {label}: {listed(names, 12)}"
    out.line((line, "bold green" if passed == len(statuses) else "bold red"))
