"""`stress`: search for an input that breaks the solution, shrink it, and save it."""

import math
import random
from argparse import Namespace
from pathlib import Path

from submitkit.problem import samples
from submitkit.problem.problem import Problem, find_solution, read_problem
from submitkit.problem.verdict import Case
from submitkit.report import results
from submitkit.report.console import Console
from submitkit.run.referee import Referee, open_referee
from submitkit.search.engine import Findings, Plan, Search

SECONDS = 10


def main(options: Namespace, out: Console) -> int:
    problem = read_problem(find_solution(options.name))
    plan = Plan(
        seed=random.randrange(1, 10**6) if options.seed is None else options.seed,
        seconds=options.seconds or (math.inf if options.cases else SECONDS),
        cases=options.cases or math.inf,
        against=options.against,
        in_turn=options.seed is not None or options.cases is not None,
    )
    with open_referee(problem, options.python) as referee:
        results.heading(out, problem, referee.python)
        findings = stress(referee, plan, out)
    if not findings.failure:
        results.conclusion(out, problem, True, results.counted(findings.tried, "generated input"))
    return int(findings.failure is not None)


def stress(referee: Referee, plan: Plan, out: Console) -> Findings:
    with out.progress() as progress:
        findings = Search(referee, plan, progress).run()
    saved = None
    try:
        if findings.failure:
            saved = _save(referee.problem, findings.failure.case)
    finally:  # a counterexample that cannot be saved is still worth showing
        results.stress(out, referee.problem, findings, saved)
    if findings.failure:
        results.conclusion(out, referee.problem, False, "on a generated input")
    elif findings.interrupted:
        raise KeyboardInterrupt
    return findings


def _save(problem: Problem, case: Case) -> Path:
    """The counterexample's .in: a new one, unless an earlier run saved the very same."""
    known = samples.by_input(problem.folder, problem.is_function)
    earlier = known.get(samples.meaning(case.input.decode(), problem.is_function))
    if earlier and earlier.stem.startswith("stress-"):
        return earlier
    return samples.save(problem.folder, "stress", case.input, case.expected or b"")
