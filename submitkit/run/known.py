"""Storing the inputs that a solution fails. No search may pass it in silence after those."""

from dataclasses import replace
from pathlib import Path

from submitkit.problem import samples
from submitkit.problem.case import FAILED, Judgement, Verdict
from submitkit.problem.failed import forget, is_culprit, read_failed, save_failed
from submitkit.problem.problem import Problem
from submitkit.run.chance import BY_CHANCE, explained
from submitkit.run.legality import rules_out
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


def keep_failed(problem: Problem, failure: Judgement) -> Path:
    culprit = problem.source.code if failure.cause == BY_CHANCE else ""
    return save_failed(problem.folder, failure.case, culprit)


def save(problem: Problem, failure: Judgement) -> Path:
    """As a sample if it is sure to be legal and has an answer, unless it is one already."""
    case = failure.case
    if not case.is_trusted or failure.status != 1 or case.expected is None:
        return keep_failed(problem, failure)
    known = samples.by_meaning(problem.folder, problem.style)
    earlier = known.get(problem.style.meaning(case.input.decode()))
    if earlier and earlier.stem.startswith("stress-"):
        return earlier
    return samples.save(problem.folder, problem.style, "stress", case.input, case.expected)


def failed_again(referee: Referee, path: Path) -> Judgement | None:
    """What comes of an input that has failed before, unless it passes now."""
    case = read_failed(path, referee.problem.style)
    if rules_out(referee.checker, case):
        return None
    is_brute_force = referee.reference.has_answers and not referee.reference.is_for_all_sizes
    may_ask = len(case.input) < SMALL_BYTES or not is_brute_force
    judgement = referee.judge_loose(case, referee.solution.run(case.input), may_ask)
    if not judgement.passed:
        return judgement
    if is_culprit(path, case, referee.problem.source.code):
        return replace(judgement, verdict=Verdict.WA, cause=UNCHANGED)
    if case.is_trusted and path.name != FAILED:
        forget(path)  # it was set aside only until it would pass
    return None
