"""`run`: the solution once, with every print shown in full as it comes."""

import contextlib
import os
import sys
from argparse import Namespace
from itertools import islice
from pathlib import Path

from submitkit.errors import KitError
from submitkit.files import decode, read_stream, shown, with_last_newline
from submitkit.guest.wire import INPUT_MEGABYTES
from submitkit.problem.case import Case
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import find_solution
from submitkit.report import cases, echo
from submitkit.report.console import Console
from submitkit.report.excerpt import counted, listed
from submitkit.run.referee import open_referee
from submitkit.run.watched import run_watched


def main(options: Namespace, out: Console) -> int:
    problem = Problem(find_solution(options.name))
    with open_referee(problem, options.python, takes_draft=True) as referee:
        case = _named(problem, options.input) if options.input not in (None, "-") else None
        cases.heading(out, referee)
        case = case or _given(problem, out)
        shown_prints = echo.Echo(problem.source)
        watched = run_watched(referee.solution, case and case.input, shown_prints, options.profile)
        shown_prints.end_line(out)
        if options.profile:
            echo.profile(out, referee.solution, watched.profile)
        if watched.differs:
            echo.differs(out)
        case = _with_answer(problem, case or Case("typed", watched.given or b"", None))
        judgement = referee.judge_loose(case, watched.run, may_ask=watched.given is not None)
        cases.case(out, problem, judgement, is_brief=True)
        return judgement.status


def _with_answer(problem: Problem, case: Case) -> Case:
    """The stored case with the same input, wherever this one came from."""
    stored: list[Case | None] = []
    with contextlib.suppress(KitError):  # `test` says what is wrong with such files
        stored += problem.samples
    with contextlib.suppress(KitError):
        stored.append(problem.failed)
    same = [one for one in stored if one and one.input.rstrip() == case.input.rstrip()]
    own = [
        one
        for one in same
        if one.name in (case.name, Path(case.name).stem) and one.expected is not None
    ]
    return [*own, *(one for one in same if one.expected is not None), case][0]


def _named(problem: Problem, name: str) -> Case:
    path = Path(name)
    if not path.exists() or path.is_dir():
        known = {case.name: case for case in problem.samples}
        stem = name.removesuffix(".in").removesuffix(".txt")
        if case := known.get(stem) or known.get(f"sample-{stem}"):
            return case
        path = problem.folder / name
        if not path.is_file():
            there = listed(list(known), 10) or "none"
            raise KitError(f"{name}: no such file or sample; {shown(problem.folder)} has {there}")
    return _read(problem, path)._replace(name=path.name if path.is_file() else "input")


def _given(problem: Problem, out: Console) -> Case | None:
    """From standard input. None if the solution is to read the terminal itself."""
    if not os.isatty(0):
        return _read(problem, None)
    echo.prompt(out, problem)
    if not problem.style.is_imported:
        return None
    lines = islice(filter(str.strip, sys.stdin), problem.arguments)
    return _case(problem, "".join(lines), "standard input")


def _read(problem: Problem, path: Path | None) -> Case:
    name = shown(path) if path else "standard input"
    return _case(problem, with_last_newline(decode(read_stream(path, INPUT_MEGABYTES), name)), name)


def _case(problem: Problem, text: str, name: str) -> Case:
    given = problem.style.read_input(text, name)
    if problem.arguments not in (None, count := problem.style.arguments(given)):
        raise KitError(
            f"{name}: {counted(count, 'argument')}, but solution takes {problem.arguments};"
            " write one JSON argument a line"
        )
    return Case("input", given, None)
