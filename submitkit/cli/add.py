"""`add`: an input and its answer, kept as a new sample."""

import os
from argparse import Namespace
from pathlib import Path

from submitkit.cli import arguments
from submitkit.core.pasted import read_answer
from submitkit.core.results import ACCEPTED, Case
from submitkit.errors import KitError
from submitkit.files import create, decode, shown, with_last_newline
from submitkit.problem import samples
from submitkit.problem.problem import Problem
from submitkit.referee.referee import Referee, open_referee
from submitkit.referee.terminal import typed_lines
from submitkit.referee.trust import refusal
from submitkit.report import echo
from submitkit.report.console import Console
from submitkit.translation import tr


def main(options: Namespace, out: Console) -> int:
    problem, name = arguments.problem_and_input(options.name, options.input)
    with open_referee(problem, options.python) as referee:
        case = _input(problem, name, out)
        parameters = problem.source.parameters if problem.style.is_called else []
        file = name if name and os.path.exists(name) else tr("this input")
        if why := refusal(referee.checker, case.input, file, parameters):
            raise KitError(f"{why}; {tr('it is not added')}")
        kind, expected = _answer(referee, case, options.answer, out)
    echo.added(out, problem, *_keep(problem, kind, case.input, expected), expected)
    return 0


def _input(problem: Problem, name: str | None, out: Console) -> Case:
    if name:
        case = arguments.named_input(problem, name)
    elif os.isatty(0):
        echo.prompt(out, problem)
        case = arguments.typed_input(problem)
    else:
        case = arguments.read_input(problem, None)
    if not case.input.strip():
        raise KitError(
            tr("{name}: empty, so there is nothing to add", name=name or tr("standard input"))
        )
    return case


def _answer(referee: Referee, case: Case, given: str | None, out: Console) -> tuple[str, bytes]:
    """Return the kind of sample and its answer. It is a counterexample if a reference gave that."""
    problem, name = referee.problem, "--answer"
    if not problem.style.has_answers:
        if given is not None:
            raise KitError(
                tr("--answer: {name} is interactive, so `interact` judges it", name=problem.name)
            )
        return "sample", b""
    if given is None:
        if case.expected is not None and not case.files:  # It was pasted with the input.
            return "sample", case.expected
        if (kept := arguments.with_answer(problem, case).expected) is not None:
            return "stress", kept
        if referee.reference.has_answers:
            return "stress", referee.reference.answer(case.input) or b""
        if os.isatty(0):
            echo.prompt_for_answer(out)
            name = tr("the answer")
            given = decode(b"".join(typed_lines()), name) or None
    if given is None:
        raise KitError(
            tr(
                "{name}: no answer is known for this input; give it with --answer, or keep a"
                " solution that is surely right as {file}",
                name=problem.name,
                file=shown(problem.references[0]),
            )
        )
    text = with_last_newline(decode(os.fsencode(given), name))
    return "sample", read_answer(text, name, problem.style)


def _keep(problem: Problem, kind: str, given: bytes, expected: bytes) -> tuple[Path, bool]:
    """Store the sample unless it is there already. Return its path, and whether anything is new."""
    folder, style = problem.folder, problem.style
    twin = samples.by_meaning(folder, style).get(style.meaning(given.decode()))
    if twin is None:
        return samples.save(folder, style, kind, given, expected), True
    if not style.has_answers:
        return twin, False
    answer = dict(samples.pairs(folder).values())[twin]
    if not os.path.lexists(answer):
        create(answer, expected)
        return twin, True
    stored = style.read_answer(samples.read_text(answer), shown(answer))
    if problem.compare(expected, stored) != ACCEPTED:
        raise KitError(
            tr(
                "{input} is this input, and {answer} has another answer",
                input=shown(twin),
                answer=shown(answer),
            )
        )
    return twin, False
