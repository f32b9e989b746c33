"""The checks on a solution's text, and on how this machine differs from the judge."""

from collections.abc import Iterator

from submitkit.checks.context import Context
from submitkit.checks.finding import Check, Finding, Outcome
from submitkit.errors import KitError
from submitkit.prepaste.finding import Advice
from submitkit.problem.reading import UNSEEN_READERS
from submitkit.process.installing import python_command


def lint(context: Context) -> Iterator[Finding]:
    from submitkit.prepaste.examine import examine

    problem = context.referee.problem
    samples = [one.result for one in context.findings if one.check is Check.SAMPLES and one.result]
    runs = [one.run for one in samples if one.case.input.strip() and not one.run.failure]
    is_known = runs and not UNSEEN_READERS.search(problem.source.text)
    has_read = all(run.has_read for run in runs) if is_known else None
    for advice in examine(problem, context.referee.solution.python, has_read):
        outcome = Outcome.PASSED if advice.is_warning else Outcome.FAILED
        yield Finding(Check.LINT, outcome, detail=advice)


def require_unchanged(context: Context) -> list[Finding]:
    source = context.referee.problem.source
    if source.path.read_bytes() != source.saved:
        raise KitError(f"{source.name} changed while it was being checked; run this again")
    return []


def environment(context: Context) -> Iterator[Finding]:
    """Say what a pass cannot vouch for, because the judge runs the solution in another way."""
    if any(map(context.counts, context.findings)):
        return
    solution = context.referee.solution
    judges, python = context.referee.problem.interpreter, solution.python
    if solution.conditions.stands_in_for_pypy:
        advice = Advice("", unchecked="PyPy")
    elif judges.version is None:
        advice = Advice("the judge's Python went unchecked: add a line such as `Python: 3.11`")
    elif (python.version, python.is_pypy) != (judges.version, judges.is_pypy):
        install = f"; to install that: {python_command(judges.version, judges.is_pypy)}"
        advice = Advice(
            f"this ran under {python.name}, which may pass what the judge's {judges.name} fails"
            + (install if python.is_missing_judges else "")
        )
    else:
        return
    yield Finding(Check.ENVIRONMENT, Outcome.SKIPPED, detail=advice)
