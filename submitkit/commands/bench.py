"""`bench`: time and peak memory on the checker's largest inputs."""

import time
from argparse import Namespace

from submitkit.problem.case import Case, Run
from submitkit.problem.failed import save_failed
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import find_solution
from submitkit.report import cases
from submitkit.report.console import Console
from submitkit.report.excerpt import counted
from submitkit.run.referee import Referee, open_referee

TIGHT = 0.5  # of the time limit: the judge's machine may well be twice as slow


def main(options: Namespace, out: Console) -> int:
    with open_referee(
        Problem(find_solution(options.name)), options.python, takes_draft=True
    ) as referee:
        referee.checker.require("largest")
        cases.heading(out, referee)
        return bench(referee, out)


def bench(referee: Referee, out: Console) -> int:
    problem, number, slowest = referee.problem, 0, 0.0
    for number, given in enumerate(referee.checker.largest(), 1):
        case = Case(f"largest-{number}", given, None)
        judgement = referee.judge(case, _timed(referee, case, out), compares=False)
        cases.case(out, problem, judgement)
        if not judgement.passed:
            cases.kept(out, problem, save_failed(problem.folder, case), profile=True)
            if referee.checker.is_draft:
                out.warning("this input is a draft's guess: check that the constraints allow it")
            return cases.conclusion(out, problem, judgement.status, f"on largest input {number}")
        slowest = max(slowest, judgement.run.seconds / problem.seconds)
    if referee.checker.is_draft:
        out.warning(
            f"{referee.checker.name} is a draft, whose sizes are small until you raise them"
        )
    if slowest > TIGHT:
        out.warning(f"{slowest:.0%} of the time limit is used, and the judge may be slower")
    inputs = counted(number, "largest input")
    return cases.conclusion(
        out, problem, 0, f"the limits on {inputs} (the answers are not checked)"
    )


def _timed(referee: Referee, case: Case, out: Console) -> Run:
    with out.progress() as progress:
        began, limit = time.monotonic(), referee.problem.seconds

        def tick() -> None:
            seconds = time.monotonic() - began
            progress(seconds / limit, f"{case.name}: {seconds:.1f} s of {limit:g} s")

        return referee.solution.run(case.input, tick=tick)
