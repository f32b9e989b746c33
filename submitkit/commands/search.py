"""A stress run with its report, as `test` and `stress` both make it."""

from pathlib import Path

from submitkit.errors import KitError
from submitkit.report import stress as report
from submitkit.report.console import Console
from submitkit.run.checker import Checker
from submitkit.run.referee import Referee
from submitkit.run.stress import Stressed, save, stress
from submitkit.search.engine import Plan


def search(
    referee: Referee,
    generators: list[Checker],
    plan: Plan,
    out: Console,
    wants_verdict: bool = False,
) -> tuple[Stressed, Path | None]:
    """And where its counterexample is saved. `wants_verdict`: a find that has none is an error."""
    with out.progress() as progress:
        stressed, saved = stress(referee, generators, plan, progress), None
    generator, summary = stressed.stages[-1]
    if wants_verdict and stressed.failure and stressed.failure.status == 2:
        raise KitError(stressed.failure.cause or stressed.failure.verdict.value)
    try:
        if stressed.failure:
            saved = save(referee.problem, stressed.failure, generator.origin)
    finally:  # a counterexample that cannot be saved is still worth showing
        report.outcome(out, referee, stressed, saved)
    if summary.interrupted and not stressed.failure:
        raise KeyboardInterrupt
    return stressed, saved
