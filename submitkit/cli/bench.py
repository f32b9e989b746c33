"""`bench`: time and peak memory on the checker's largest inputs."""

from argparse import Namespace

from submitkit.checks.context import Budget
from submitkit.cli.judging import Judging
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import find_solution
from submitkit.referee.referee import open_referee
from submitkit.referee.trust import require_legal_samples
from submitkit.report.console import Console

DEFAULT_SECONDS = 10


def main(options: Namespace, out: Console) -> int:
    with open_referee(Problem(find_solution(options.name)), options.python) as referee:
        referee.checker.require("largest")
        judging = Judging("bench", referee, out)
        require_legal_samples(referee.checker)
        judging.check(Budget(tries_limits=True, hunt_seconds=options.seconds or DEFAULT_SECONDS))
        return judging.conclude()
