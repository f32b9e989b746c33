"""An input as `run` and `add` are given it: a sample's name, a file, a pipe, or typed."""

import contextlib
import os
import re
from itertools import islice
from pathlib import Path

from submitkit.core.results import Case, is_failed_name
from submitkit.errors import KitError
from submitkit.files import decode, read_stream, shown, with_last_newline
from submitkit.problem.failed import failed_files, read_failed
from submitkit.problem.problem import Problem
from submitkit.problem.samples import pairs
from submitkit.problem.workspace import Layout, find_solution, solutions_in, workspace
from submitkit.process.keyboard import typed_lines
from submitkit.process.wire import INPUT_MEGABYTES
from submitkit.report.excerpt import counted, listed

STANDARD_INPUT = "standard input"


def chosen(name: str | None, given: str | None) -> tuple[Problem, str | None]:
    """And its input, which is None for standard input. A lone word may be either."""
    if name and not given and solutions_in(workspace()) and _is_input(name):
        name, given = None, name
    return Problem(find_solution(name)), None if given == "-" else given


def _is_input(word: str) -> bool:
    """A sample of the problem in hand goes before the end of an older problem's name."""
    latest = Layout(find_solution(None))
    is_stored = {word, f"sample-{word}"} & pairs(latest.folder).keys() or is_failed_name(word)
    is_sample = bool(is_stored or re.fullmatch("-|[0-9]{1,2}", word))
    try:
        path = find_solution(word)
    except KitError:
        return is_sample or os.path.isfile(word)
    return is_sample and path != latest.solution and path.stem != word


def named(problem: Problem, name: str) -> Case:
    path = Path(name)
    if not path.exists() or path.is_dir():
        known, stem = pairs(problem.folder), name.removesuffix(".in").removesuffix(".txt")
        for one in filter(known.__contains__, (stem, f"sample-{stem}")):
            cases = [case for case in problem.answered if case.name == one]
            return cases[0] if cases else read(problem, known[one][0])._replace(name=one)
        path = problem.folder / name
        if not path.is_file():
            there = listed(list(known), 10) or "none"
            raise KitError(f"{name}: no such file or sample; {shown(problem.folder)} has {there}")
    return read(problem, path)._replace(name=path.name if path.is_file() else "input")


def read(problem: Problem, path: Path | None) -> Case:
    """None is standard input."""
    name = shown(path) if path else STANDARD_INPUT
    return _case(problem, read_stream(path, INPUT_MEGABYTES), name)


def typed(problem: Problem) -> Case:
    """Up to Ctrl-D, or to a function's last argument."""
    lines = typed_lines()
    if problem.arguments is not None:
        lines = islice(filter(bytes.strip, lines), problem.arguments)
    return _case(problem, b"".join(lines), STANDARD_INPUT)


def with_answer(problem: Problem, case: Case) -> Case:
    """The stored case with the same input, wherever this one came from."""
    stored: list[Case] = []
    with contextlib.suppress(KitError):  # `test` says what is wrong with such files
        stored += problem.answered
    with contextlib.suppress(KitError):
        stored += [read_failed(path, problem.style) for path in failed_files(problem.folder)]
    answered = [one for one in stored if one.expected is not None]
    same = [one for one in answered if one.input.rstrip() == case.input.rstrip()]
    own = [one for one in same if one.name in (case.name, Path(case.name).stem)]
    return [*own, *same, case][0]


def _case(problem: Problem, data: bytes, name: str) -> Case:
    given = problem.style.read_input(with_last_newline(decode(data, name)), name)
    if problem.arguments not in (None, count := problem.style.arguments(given)):
        raise KitError(
            f"{name}: {counted(count, 'argument')}, but solution takes {problem.arguments};"
            " write one JSON argument a line"
        )
    return Case("input", given, None)
