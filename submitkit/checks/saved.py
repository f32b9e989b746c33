"""Storing the inputs that a solution fails, and trying them again in every later command."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from submitkit.checks.context import Context
from submitkit.checks.finding import Check, Finding, outcome_of
from submitkit.core.notes import Reason, note
from submitkit.core.results import FAILED, Result, Verdict
from submitkit.errors import KitError
from submitkit.problem import samples
from submitkit.problem.failed import (
    failed_files,
    forget,
    is_culprit,
    read_failed,
    save_failed,
    set_aside,
)
from submitkit.referee.checker import Checker
from submitkit.referee.flaky import FLAKY
from submitkit.referee.referee import Referee
from submitkit.referee.trust import as_trusted_now, breaks_promise

SMALL_BYTES = 10_000  # A longer input is no work for a brute force.


def check(context: Context) -> Iterator[Finding]:
    """Yield the stored inputs that still do not pass, up to the first that proves a fault."""
    for path in failed_files(context.referee.problem.folder):
        if result := _failed_again(context.referee, path):
            finding = Finding(Check.SAVED_FAILURES, outcome_of(result), result, kept=path)
            yield finding
            if finding.is_fault:
                return


def _failed_again(referee: Referee, path: Path) -> Result | None:
    reference, checker = referee.reference, referee.checker
    case = as_trusted_now(checker, read_failed(path, referee.problem.style))
    if case is None:
        return None
    is_brute_force = reference.has_answers and not reference.is_for_all_sizes
    may_ask = len(case.input) < SMALL_BYTES or not is_brute_force
    run = referee.solution.run(case.input)
    if run.fault and case.expected is None and checker.answer_max is not None:
        with contextlib.suppress(KitError):  # The reference may be too slow for it.
            case = case._replace(expected=reference.answer(case.input))
    result = referee.judge_any(case, run, may_ask)
    if breaks_promise(checker, result.case.expected):
        return None
    if not result.passed:
        return result
    if is_culprit(path, case, referee.problem.source.code):
        return replace(result, verdict=Verdict.WA, cause=note(Reason.FAILED_BEFORE))
    if case.is_trusted and path.name != FAILED:
        forget(path)  # It was set aside only until it would pass.
    return None


def save(checker: Checker, failure: Result) -> Path:
    """Store a failure as a sample if it is trusted and has an answer, or else as failed.txt."""
    problem, case = checker.problem, failure.case
    if not (case.is_trusted and failure.failed) or case.expected is None:
        return keep_failed(checker, failure)
    known = samples.by_meaning(problem.folder, problem.style)
    earlier = known.get(problem.style.meaning(case.input.decode()))
    if earlier and earlier.stem.startswith("stress-"):
        return earlier
    return samples.save(problem.folder, problem.style, "stress", case.input, case.expected)


def keep_failed(checker: Checker, failure: Result) -> Path:
    """Store a failure as failed.txt. A trusted input that is there already is set aside."""
    problem, path = checker.problem, checker.problem.folder / FAILED
    with contextlib.suppress(KitError):  # There is none, or it is no input.
        stored = read_failed(path, problem.style)
        is_another = stored.input.rstrip() != failure.case.input.rstrip()
        if is_another and (earlier := as_trusted_now(checker, stored)) and earlier.is_trusted:
            set_aside(path)
    culprit = problem.source.code if failure.cause == FLAKY else ""
    return save_failed(problem.folder, failure.case, culprit)
