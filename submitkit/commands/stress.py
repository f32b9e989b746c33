"""`stress`: search for an input that breaks the solution, shrink it, and save it."""

import math
import random
from argparse import Namespace

from submitkit.commands.checks import Checks
from submitkit.commands.large import LargeChecks
from submitkit.commands.test import retry_failed
from submitkit.errors import KitError
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import find_solution
from submitkit.report import cases, verdicts
from submitkit.report.console import Console
from submitkit.run.decision import Failure
from submitkit.run.known import failing_sample
from submitkit.run.large_answers import can_compare
from submitkit.run.largest import Largest
from submitkit.run.legality import require_legal_samples
from submitkit.run.parts import failing_part
from submitkit.run.referee import open_referee
from submitkit.run.reference import Contradiction
from submitkit.run.stress import choose_generators
from submitkit.search.engine import Plan

DEFAULT_SECONDS = 10


def main(options: Namespace, out: Console) -> int:
    problem = Problem(find_solution(options.name))
    plan = Plan(
        seed=random.randrange(1, 10**6) if options.seed is None else options.seed,
        seconds=options.seconds or (math.inf if options.cases else DEFAULT_SECONDS),
        cases=options.cases or math.inf,
        in_turn=options.seed is not None or options.cases is not None,
    )
    with open_referee(problem, options.python, options.against) as referee:
        checks = Checks(referee, out)
        require_legal_samples(referee.checker)
        generators = choose_generators(referee, options.generator)
        if known := failing_sample(referee):  # the search goes on, for a smaller one
            cases.sample(out, problem, known, failing_part(referee, known))
            checks.seen.failures.append(Failure(cases.where(known.case), known))
        is_own = generators == [referee.checker] and "largest" in referee.checker.functions
        climbs = is_own and can_compare(referee) and not (options.cases or known)
        try:
            checks.search(generators, plan, climbs)
        except (KitError, KeyboardInterrupt) as error:
            if checks.seen.status != 1 or isinstance(error, Contradiction):
                raise
            out.error(str(error) or "interrupted")
        if not checks.seen.failures:
            retry_failed(checks)
            if climbs and checks.seen.status != 1:
                _large_answers(checks)
        return verdicts.conclude(out, problem, checks.seen)


def _large_answers(checks: Checks) -> None:
    """A checker that makes only small inputs is still of use here, so that is no error."""
    try:
        LargeChecks(checks, Largest(checks.checker), compares=True).answers_at_all_sizes()
    except KitError as error:
        verdicts.unchecked(checks.out, checks.seen, "large inputs", error)
