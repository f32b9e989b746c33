"""`stress`: search for an input that breaks the solution, shrink it, and save it."""

import math
import random
from argparse import Namespace

from submitkit.commands.search import search
from submitkit.commands.test import retry_failed
from submitkit.errors import KitError
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import find_solution
from submitkit.report import cases
from submitkit.report import stress as report
from submitkit.report.console import Console
from submitkit.run.known import failing_sample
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
    with open_referee(problem, options.python, options.against, takes_draft=True) as referee:
        cases.heading(out, referee)
        referee.checker.require_legal_samples()
        generators = choose_generators(referee, options.generator)
        if known := failing_sample(referee):  # the search goes on, for a smaller one
            cases.sample(out, problem, known, failing_part(referee, known))
        try:
            stressed, _ = search(referee, generators, plan, out)
        except (KitError, KeyboardInterrupt) as error:
            if not (known and known.status == 1) or isinstance(error, Contradiction):
                raise
            out.error(str(error) or "interrupted")
            return cases.conclusion(out, problem, 1, f"on {known.case.name}")
        if stressed.failure and (stressed.failure.status == 1 or not known):
            return stressed.failure.status
        if known:
            return cases.conclusion(out, problem, known.status, f"on {known.case.name}")
        return cases.passed(
            out, problem, [report.tried(referee, stressed)], retry_failed(referee, out)
        )
