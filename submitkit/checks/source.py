"""The checks on a solution's text, on its build, and on how this machine differs from the judge."""

from collections.abc import Iterator

from submitkit.checks.context import Context
from submitkit.checks.finding import Check, Finding, Outcome
from submitkit.core.notes import Activity
from submitkit.errors import CompileError, KitError
from submitkit.translation import tr


def build(context: Context) -> Iterator[Finding]:
    solution = context.referee.solution
    if solution.is_compiled:
        context.progress.busy(Activity.COMPILING)
    try:
        # `bench` and `samples` are about limits and oj's report, where a defect has no place.
        remarks = solution.compile(is_checked=context.command not in ("bench", "samples"))
    except CompileError as error:
        yield Finding(Check.BUILD, Outcome.FAILED, detail=error)
    else:
        yield from (Finding(Check.BUILD, Outcome.PASSED, detail=advice) for advice in remarks)


def lint(context: Context) -> Iterator[Finding]:
    for advice in context.referee.solution.lint(context.sample_results):
        outcome = Outcome.PASSED if advice.is_warning else Outcome.FAILED
        yield Finding(Check.LINT, outcome, detail=advice)


def require_unchanged(context: Context) -> list[Finding]:
    source = context.referee.problem.source
    if source.path.read_bytes() != source.saved:
        raise KitError(
            tr("{file} changed while it was being checked; run this again", file=source.name)
        )
    return []


def environment(context: Context) -> Iterator[Finding]:
    if not context.is_held_back:
        for advice in context.referee.solution.differences():
            yield Finding(Check.ENVIRONMENT, Outcome.SKIPPED, detail=advice)
