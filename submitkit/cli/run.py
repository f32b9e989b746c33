"""`run`: the solution once, with every print shown in full as it comes."""

import os
from argparse import Namespace

from submitkit.checks.decide import decide
from submitkit.checks.finding import Check, Finding, outcome_of
from submitkit.cli import arguments
from submitkit.cli.judging import Judging
from submitkit.core.results import Case
from submitkit.problem.problem import Problem
from submitkit.process import kit
from submitkit.referee.referee import open_referee
from submitkit.referee.terminal import run_shown
from submitkit.report import cases, counterexample, echo
from submitkit.report.console import Console
from submitkit.translation import tr


def main(options: Namespace, out: Console) -> int:
    if options.profile:
        kit.require_unix("--profile")
    problem, name = arguments.problem_and_input(options.name, options.input)
    with open_referee(problem, options.python) as referee:
        case = arguments.named_input(problem, name) if name else None
        judging = Judging("run", referee, out)
        if not judging.builds():
            return judging.conclude()
        case = case or _given(problem, out)
        if case and (name or problem.style.is_called):
            counterexample.given(out, problem, case.input)
        prints = echo.Echo(referee.solution)
        shown = run_shown(
            problem.source, referee.solution, case and case.input, prints, options.profile
        )
        prints.end_line(out)
        if options.profile:
            echo.profile(out, problem, shown.profile)
        if shown.differs:
            echo.differs(out)
        case = arguments.with_answer(problem, case or Case(tr("typed"), shown.given or b"", None))
        result = referee.judge_any(case, shown.run, may_ask=shown.given is not None)
        cases.case(out, referee, result, is_brief=True)
        return decide("run", [Finding(Check.SAMPLES, outcome_of(result), result)]).status


def _given(problem: Problem, out: Console) -> Case | None:
    """Read the case from standard input. Return None if the solution is to read the terminal."""
    if not os.isatty(0):
        return arguments.read_input(problem, None)
    echo.prompt(out, problem, is_live=True)
    return arguments.typed_input(problem) if problem.style.is_called else None
