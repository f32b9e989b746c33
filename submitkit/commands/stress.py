"""`stress`: search for an input that breaks the solution, shrink it, and save it."""

import math
import random
from argparse import Namespace
from contextlib import ExitStack, closing
from pathlib import Path

from submitkit.errors import KitError
from submitkit.problem import samples
from submitkit.problem.case import Case
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import find_solution
from submitkit.report import cases
from submitkit.report.console import Console
from submitkit.report.excerpt import counted, listed
from submitkit.report.stress import outcome, weaknesses
from submitkit.run.generator import CheckerGenerator
from submitkit.run.referee import Referee, open_referee
from submitkit.run.seeds import explained
from submitkit.run.tester import HostedTester
from submitkit.search.engine import Plan, Search, Summary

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
        cases.heading(out, referee)
        referee.checker.require("generate", *([] if referee.reference.has_answers else ["slow"]))
        summary = stress(referee, plan, out)
    if summary.failure:
        return summary.failure.status
    return cases.conclusion(out, problem, 0, counted(summary.tried, "generated input"))


def stress(referee: Referee, plan: Plan, out: Console) -> Summary:
    checker, tester = referee.checker, HostedTester(referee)
    if skipped := referee.reference.try_on(referee.problem.samples):
        out.warning(f"the reference is too slow to be checked on {listed(skipped, 5)}")
    with ExitStack() as workers, closing(tester.hosts), out.progress() as progress:

        def generator() -> CheckerGenerator:
            return workers.enter_context(closing(CheckerGenerator(checker, plan.seed)))

        summary = Search(generator, tester, plan, progress).run(checker.max_size)
    if not summary.tried and not summary.interrupted:
        raise KitError(f"{referee.reference.name}: too slow to answer any generated input")
    weaknesses(out, checker, summary, tester.hosts.hosting)
    saved = None
    try:
        if summary.failure and summary.failure.status == 1:
            saved = _save(referee.problem, summary.failure.case)
            summary.failure = explained(referee, summary.failure)
    finally:  # a counterexample that cannot be saved is still worth showing
        outcome(out, checker, summary, saved)
    if summary.failure:
        cases.conclusion(out, referee.problem, summary.failure.status, "on a generated input")
    elif summary.interrupted:
        raise KeyboardInterrupt
    return summary


def _save(problem: Problem, case: Case) -> Path:
    """The counterexample's .in: a new one, unless an earlier run saved the very same."""
    known = samples.by_meaning(problem.folder, problem.style)
    earlier = known.get(problem.style.meaning(case.input.decode()))
    if earlier and earlier.stem.startswith("stress-"):
        return earlier
    return samples.save(problem.folder, "stress", case.input, case.expected or b"")
