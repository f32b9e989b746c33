"""`bench`: time and peak memory on the checker's largest inputs."""

import time
from argparse import Namespace

from submitkit.problem.case import Case, Judgement, Run
from submitkit.problem.failed import save_failed
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import find_solution
from submitkit.report import cases
from submitkit.report.console import Console
from submitkit.run.largest import largest
from submitkit.run.referee import Referee, open_referee

OVERTIME = 2  # seconds at most: enough to tell a near miss, which PyPy may mend, from a wide one


def main(options: Namespace, out: Console) -> int:
    with open_referee(
        Problem(find_solution(options.name)), options.python, takes_draft=True
    ) as referee:
        referee.checker.require("largest")
        cases.heading(out, referee)
        return conclude(referee, try_largest(referee, out), out)


def try_largest(referee: Referee, out: Console) -> list[Judgement]:
    """Up to the first that fails."""
    judged = []
    for case in largest(referee.checker):
        judged.append(referee.judge(case, _timed(referee, case, out), compares=False))
        cases.case(out, referee.problem, judged[-1])
        if not judged[-1].passed:
            break
    return judged


def conclude(referee: Referee, judged: list[Judgement], out: Console) -> int:
    if judged[-1].passed:
        return cases.passed_bench(out, referee, [one.run for one in judged])
    saved = save_failed(referee.problem.folder, judged[-1].case)
    return cases.failed_bench(out, referee, judged[-1], saved)


def _timed(referee: Referee, case: Case, out: Console) -> Run:
    with out.progress() as progress:
        began, limit = time.monotonic(), referee.problem.seconds

        def tick() -> None:
            seconds = time.monotonic() - began
            progress(seconds / limit, f"{case.name}: {seconds:.1f} s of {limit:g} s")

        is_open = referee.problem.could_use_pypy and not referee.solution.python.is_pypy
        return referee.solution.run(case.input, tick=tick, overtime=is_open * min(limit, OVERTIME))
