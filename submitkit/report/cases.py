"""The report on a problem: its heading, its cases, and the last word."""

import shlex
from collections import Counter
from itertools import chain, islice
from pathlib import Path

from submitkit.files import shown
from submitkit.judges.judge import UNKNOWN
from submitkit.problem.case import Frame, Judgement, Verdict
from submitkit.problem.problem import Problem
from submitkit.report.console import Console, Room, command
from submitkit.report.excerpt import around, counted, head, line_of, listed, tail
from submitkit.run.referee import Referee

INPUT_LINES = 20
ERROR_LINES = 20
COLOURS = "green", "red", "yellow"  # by exit status
OUTCOMES = "passed", "failed", "cannot be judged"


def heading(out: Console, referee: Referee) -> None:
    problem, python = referee.problem, referee.solution.python
    header = problem.header
    time = f"{problem.seconds:g} s{'' if header.seconds else ' by default'}"
    memory = f"{problem.megabytes:g} MB{'' if header.megabytes else ' by default'}"
    facts = f"{python.name} ({python.why}), {problem.style.name}, {time}, {memory}"
    if out.has_room():
        out.line((problem.name, "bold"), (f"  {facts}", "dim"))
    if referee.solution.conditions.stands_in_for_pypy:
        out.warning("this is CPython and not PyPy, so times and memory are not the judge's")
    if referee.checker.is_draft and not referee.checker.functions:
        out.warning(
            f"{referee.checker.name} is skipped until you check it and delete its DRAFT line"
        )
    for warning in islice(chain(problem.unread(), referee.checker.unread()), 12):
        out.warning(warning)


def case(out: Console, problem: Problem, judgement: Judgement, is_brief: bool = False) -> None:
    """One line, and for a failure the reasons; if brief, without the input and the prints."""
    passed, run = judgement.passed, judgement.run
    explains = out.has_room(Room.PASSED_CASE if passed else Room.REASONS)
    if not explains:
        out.shortened()
    if not explains and (passed or not out.has_room()):
        return
    label = "?" if judgement.verdict is Verdict.UNKNOWN else judgement.verdict.name
    cost = f"{run.seconds * 1000:6,.0f} ms {run.megabytes:7.1f} MB"
    if not judgement.is_compared:
        label = "ran" if passed else label
        cost = f"{run.seconds:6.2f} s of {problem.seconds:g} s"
        cost += f" {run.megabytes:7.1f} MB of {problem.megabytes:g} MB"
    why = ": ".join(filter(None, ["" if passed else judgement.verdict.value, judgement.cause]))
    colour, name = COLOURS[judgement.status], f"{judgement.case.name:<11}"
    out.line(
        (f"  {label:<4}", f"bold {colour}"), name, (cost, "dim"), (f"  {why}".rstrip(), colour)
    )
    if explains and not passed:
        _reasons(out, problem, judgement, is_brief)


def _reasons(out: Console, problem: Problem, judgement: Judgement, is_brief: bool) -> None:
    given, expected = judgement.case.input, judgement.case.expected
    run, verdict, style = judgement.run, judgement.verdict, problem.style
    if not is_brief:
        is_huge = expected is None and len(given) > 2000
        out.block(style.input_title, head(given, 3 if is_huge else INPUT_LINES))
    if verdict in (Verdict.WA, Verdict.PE) or (verdict is Verdict.UNKNOWN and not run.failure):
        ours, theirs = map(around, style.difference(run, expected, problem.rule))
        if expected is not None:
            out.block(f"expected{theirs[0]}", theirs[1], "green")
        out.block(style.answer_title + ours[0], ours[1], "red")
    elif expected is not None:
        out.block("expected", head(expected, 5), "green")
    if verdict is Verdict.OLE and run.answer:
        out.block("got", head(run.answer[:1000], 3)[:3], "red")
    if run.stack:
        out.block("when time ran out, it was at", _frames(problem.source.text, run.stack))
    has_pypy = problem.judge.pypy and problem.judge is not UNKNOWN
    if verdict is Verdict.TLE and has_pypy and not problem.interpreter.is_pypy:
        out.note(f"    {problem.judge.name} has PyPy too, often faster: add `Python: pypy3`")
    if run.prints.strip() and not is_brief:
        source = problem.source
        prints = run.prints.replace(f'File "{source.path}"', f'File "{source.name}"')
        out.block(style.prints_title, tail(prints, ERROR_LINES if verdict is Verdict.RE else 8))


def _frames(text: str, stack: list[Frame]) -> list[str]:
    """Each place once, however deep the recursion."""
    lines: list[str] = []
    for frame, times in islice(Counter(stack).items(), 6):
        where = f"line {frame.line}" if frame.line else "a line"
        words = f"{'called from ' if lines else ''}{where}, in {frame.place}"
        words += f" ({times} times or more)" if times > 1 else ""
        lines.append(f"{words}: {line_of(text, frame.line)}".removesuffix(": "))
    return lines


def kept(out: Console, problem: Problem, path: Path, profile: bool = False) -> None:
    """Where a failing input is, and how to run it."""
    line, file = command("run", problem.name), shlex.quote(shown(path))
    if line.startswith("make"):
        line += f" IN={file}{' PROFILE=1' if profile else ''}"
    else:
        line += f" {file}{' --profile' if profile else ''}"
    out.line(f"  kept as {shown(path)}; to look into it: ", (line, "bold"))


def still_failing(out: Console, problem: Problem, judgement: Judgement) -> None:
    path = problem.folder / judgement.case.name
    out.warning(
        f"{shown(path)} still fails ({judgement.verdict.value}); if the problem does not allow"
        " that input, delete the file"
    )
    kept(out, problem, path, profile=judgement.verdict is Verdict.TLE)


def conclusion(out: Console, problem: Problem, status: int, words: str) -> int:
    if out.has_room(Room.FAILED if status else Room.PASSED):
        out.line(f"{problem.name}: ", (OUTCOMES[status], f"bold {COLOURS[status]}"), f" {words}")
    return status


def tally(out: Console, statuses: dict[str, int]) -> None:
    """The last line after several problems, from the exit status of each."""
    passed = sum(status == 0 for status in statuses.values())
    line = f"{passed} of {counted(len(statuses), 'problem')} passed"
    for label, wanted in ("failed", 1), ("not tested", 2):
        if names := [name for name, status in statuses.items() if status == wanted]:
            line += f"; {label}: {listed(names, 12)}"
    out.line((line, "bold green" if passed == len(statuses) else "bold red"))
