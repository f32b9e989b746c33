"""`bench`: time and peak memory on the checker's largest inputs."""

import time
from argparse import Namespace

from submitkit.problem.case import Case, Run
from submitkit.problem.failed import save_failed
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import find_solution
from submitkit.report import cases
from submitkit.report.console import Console
from submitkit.run.largest import largest
from submitkit.run.referee import Referee, open_referee


def main(options: Namespace, out: Console) -> int:
    with open_referee(
        Problem(find_solution(options.name)), options.python, takes_draft=True
    ) as referee:
        referee.checker.require("largest")
        cases.heading(out, referee)
        return bench(referee, out)


def bench(referee: Referee, out: Console) -> int:
    problem, runs = referee.problem, []
    for case in largest(referee.checker):
        judgement = referee.judge(case, _timed(referee, case, out), compares=False)
        cases.case(out, problem, judgement)
        if not judgement.passed:
            return cases.failed_bench(out, referee, judgement, save_failed(problem.folder, case))
        runs.append(judgement.run)
    return cases.passed_bench(out, referee, runs)


def _timed(referee: Referee, case: Case, out: Console) -> Run:
    with out.progress() as progress:
        began, limit = time.monotonic(), referee.problem.seconds

        def tick() -> None:
            seconds = time.monotonic() - began
            progress(seconds / limit, f"{case.name}: {seconds:.1f} s of {limit:g} s")

        return referee.solution.run(case.input, tick=tick)
