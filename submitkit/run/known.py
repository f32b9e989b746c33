"""Storing the inputs that a solution fails. No search may pass it in silence after those."""

import contextlib
from dataclasses import replace
from pathlib import Path

from submitkit.errors import KitError
from submitkit.problem import samples
from submitkit.problem.case import FAILED, Judgement, Verdict
from submitkit.problem.failed import forget, is_culprit, read_failed, save_failed, set_aside
from submitkit.run.chance import BY_CHANCE, explained
from submitkit.run.checker import Checker
from submitkit.run.legality import as_trusted_now
from submitkit.run.promise import breaks_promise, under_promise
from submitkit.run.referee import Referee

SMALL_BYTES = 10_000  # a longer input is no work for a brute force
UNCHANGED = "it comes and goes: this run passed, but the same code has failed on this input"


def failing_sample(referee: Referee) -> Judgement | None:
    """The first that is the solution's fault, or else the first without a verdict."""
    unsure = None
    for case in referee.problem.samples:
        judgement = referee.judge_sample(case, referee.solution.run(case.input))
        if judgement.status == 1:
            return explained(referee, judgement)
        unsure = unsure or (None if judgement.passed else judgement)
    return unsure


def keep_failed(checker: Checker, failure: Judgement) -> Path:
    """In failed.txt. An input that is there already is set aside if it is trusted."""
    problem, path = checker.problem, checker.problem.folder / FAILED
    with contextlib.suppress(KitError):  # There is none, or it is no input.
        stored = read_failed(path, problem.style)
        is_another = stored.input.rstrip() != failure.case.input.rstrip()
        if is_another and (earlier := as_trusted_now(checker, stored)) and earlier.is_trusted:
            set_aside(path)
    culprit = problem.source.code if failure.cause == BY_CHANCE else ""
    return save_failed(problem.folder, failure.case, culprit)


def save(checker: Checker, failure: Judgement) -> Path:
    """As a sample if it is sure to be legal and has an answer, unless it is one already."""
    problem, case = checker.problem, failure.case
    if not case.is_trusted or failure.status != 1 or case.expected is None:
        return keep_failed(checker, failure)
    known = samples.by_meaning(problem.folder, problem.style)
    earlier = known.get(problem.style.meaning(case.input.decode()))
    if earlier and earlier.stem.startswith("stress-"):
        return earlier
    return samples.save(problem.folder, problem.style, "stress", case.input, case.expected)


def failed_again(referee: Referee, path: Path) -> Judgement | None:
    """What comes of an input that has failed before, unless it passes now."""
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
    judgement = under_promise(reference, referee.judge_loose(case, run, may_ask))
    if breaks_promise(checker, judgement.case.expected):
        return None
    if not judgement.passed:
        return judgement
    if is_culprit(path, case, referee.problem.source.code):
        return replace(judgement, verdict=Verdict.WA, cause=UNCHANGED)
    if case.is_trusted and path.name != FAILED:
        forget(path)  # it was set aside only until it would pass
    return None
