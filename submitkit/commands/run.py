"""`run`: the solution once, with every print shown in full as it comes."""

import os
import sys
from argparse import Namespace
from itertools import islice
from pathlib import Path

from submitkit.errors import KitError
from submitkit.files import MB, decode, shown, with_last_newline
from submitkit.guest.wire import INPUT_MEGABYTES
from submitkit.problem.case import Case, Verdict
from submitkit.problem.problem import Problem
from submitkit.problem.samples import read_text
from submitkit.problem.workspace import find_solution
from submitkit.report import cases, live
from submitkit.report.console import Console
from submitkit.report.excerpt import counted, listed
from submitkit.run.live import run_live
from submitkit.run.referee import open_referee

MANY_LINES = 10_000  # from here on, showing each as it comes takes a notable time


def main(options: Namespace, out: Console) -> int:
    problem = Problem(find_solution(options.name))
    with open_referee(problem, options.python) as referee:
        case = _named(problem, options.input) if options.input not in (None, "-") else None
        cases.heading(out, referee)
        case = case or _given(problem, out)
        echo = live.Echo(problem.source)
        run, seconds = run_live(referee.solution, case and case.input, echo, options.profile)
        echo.end_line(out)
        if options.profile:
            live.profile(out, problem.source, seconds)
            if referee.solution.python.is_pypy:
                out.note("PyPy shows the time of a whole loop at the loop's last line")
        was_slowed = options.profile or run.answer.count(b"\n") > MANY_LINES
        if case and was_slowed and run.failure and run.failure.verdict is Verdict.TLE:
            out.note("being watched slowed it down, so it runs once more for the verdict")
            run = referee.solution.run(case.input)
        if case and case.expected is not None:
            judgement = referee.judge_sample(case, run)
        else:
            judgement = referee.judge(case or Case("typed", b"", None), run, compares=False)
        cases.case(out, problem, judgement, is_brief=True)
        return judgement.status


def _named(problem: Problem, name: str) -> Case:
    path = Path(name)
    is_sample = path.suffix == ".in" and path.resolve().parent == problem.folder.resolve()
    if not os.path.isfile(path) or (is_sample and path.with_suffix(".out").exists()):
        known = {case.name: case for case in problem.samples}
        stem = path.stem if is_sample else name.removesuffix(".in")
        if case := known.get(stem) or known.get(f"sample-{stem}"):
            return case
        path = problem.folder / name
        if not os.path.isfile(path):
            there = listed(list(known), 10) or "none"
            raise KitError(f"{name}: no such file or sample; {shown(problem.folder)} has {there}")
    return _case(problem, read_text(path), shown(path))._replace(name=path.name)


def _given(problem: Problem, out: Console) -> Case | None:
    """From standard input. None if the solution is to read the terminal itself."""
    if not sys.stdin.isatty():
        data = sys.stdin.buffer.read(INPUT_MEGABYTES * MB + 1)
        if len(data) > INPUT_MEGABYTES * MB:
            raise KitError(f"standard input: larger than the limit of {INPUT_MEGABYTES} MB")
        return _case(problem, with_last_newline(decode(data, "standard input")), "standard input")
    if not problem.style.is_imported:
        out.note("type the input; Ctrl-D ends it")
        return None
    out.note(f"type {', '.join(problem.style.parameters(problem.source))}, one JSON value a line")
    lines = islice(filter(str.strip, sys.stdin), problem.arguments)
    return _case(problem, "".join(lines), "standard input")


def _case(problem: Problem, text: str, name: str) -> Case:
    given = problem.style.read_input(text, name)
    if problem.arguments not in (None, count := problem.style.arguments(given)):
        raise KitError(
            f"{name}: {counted(count, 'argument')}, but solution takes {problem.arguments};"
            " write one JSON argument a line"
        )
    return Case("input", given, None)
