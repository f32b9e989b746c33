"""The check that no test case changes another's answer, for a problem that has no reference."""

from collections.abc import Iterator

from submitkit.checks.context import Context, stored
from submitkit.checks.finding import Check, Finding, Outcome
from submitkit.checks.saved import keep_failed
from submitkit.core.notes import Activity, Reason, note
from submitkit.core.results import Result, Verdict
from submitkit.core.style import STDIN
from submitkit.referee.leaks import LeakSearch

SHARE = 0.25  # of the time for small inputs, which is added to it
MOST_SECONDS = 3


def check(context: Context) -> Iterator[Finding]:
    referee, budget, checker = context.referee, context.budget, context.referee.checker
    if referee.problem.style is not STDIN or referee.reference.checks_answers:
        return
    if checker.maker != "describe" or context.has_shown_draft_failure:
        return
    if checker.is_draft and not budget.takes_drafts:
        return
    search = LeakSearch(referee)
    context.progress.busy(Activity.SPLITTING_TEST_CASES)
    seconds = min(MOST_SECONDS, SHARE * budget.seconds)
    if search.samples_agree() and (leak := search.find(budget.seed or 1, seconds)):
        # One of the answers is wrong only if the rows are test cases, which nothing has stated.
        cause = note(Reason.STATE_LEAKS)
        result = Result(leak.case, leak.run, Verdict.UNKNOWN, cause, is_compared=False)
        finding = Finding(Check.LEAKS, Outcome.UNSURE, result, detail=leak)
        yield from stored(finding, lambda: keep_failed(checker, result))
