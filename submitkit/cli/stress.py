"""`stress`: search for an input that breaks the solution, shrink it, and save it."""

import math
from argparse import Namespace

from submitkit.checks.context import Budget
from submitkit.checks.decide import Status, decide
from submitkit.cli.judging import Judging
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import find_solution
from submitkit.referee.generators import choose_generators
from submitkit.referee.referee import open_referee
from submitkit.referee.trust import require_legal_samples
from submitkit.report.console import Console

DEFAULT_SECONDS, SHRINKING_SECONDS = 10, 6
HUNT_SHARE = 0.1  # of those, which is added for the mixes of the search for the slowest input


def main(options: Namespace, out: Console) -> int:
    problem = Problem(find_solution(options.name))
    with open_referee(problem, options.python, options.against) as referee:
        judging = Judging("stress", referee, out)
        require_legal_samples(referee.checker)
        generators = choose_generators(referee, options.generator)
        budget = Budget(
            seed=options.seed,
            seconds=options.seconds or (math.inf if options.cases else DEFAULT_SECONDS),
            cases=options.cases or math.inf,
            overtime=0,
            shrinking=SHRINKING_SECONDS,
            generators=generators,
            compares_large_answers=generators == [referee.checker] and not options.cases,
            hunt_seconds=HUNT_SHARE * (options.seconds or DEFAULT_SECONDS),
        )
        try:
            judging.check(budget)
        except KeyboardInterrupt:  # A counterexample that it has by then still counts.
            if decide("stress", judging.findings).status is not Status.AT_FAULT:
                raise
        return judging.conclude()
