"""`bench`: time and peak memory on the checker's largest inputs."""

from argparse import Namespace

from submitkit.commands.checks import Checks
from submitkit.commands.large import LargeChecks
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import find_solution
from submitkit.report import verdicts
from submitkit.report.console import Console
from submitkit.run.largest import Largest
from submitkit.run.legality import require_legal_samples
from submitkit.run.referee import open_referee


def main(options: Namespace, out: Console) -> int:
    with open_referee(Problem(find_solution(options.name)), options.python) as referee:
        referee.checker.require("largest")
        checks = Checks(referee, out)
        largest = Largest(referee.checker)
        require_legal_samples(referee.checker)
        LargeChecks(checks, largest, compares=False).limits()
        return verdicts.conclude(out, referee.problem, checks.seen)
