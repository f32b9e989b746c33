"""Stored inputs that a solution still fails: no search may pass it in silence after those."""

from submitkit.problem.case import Judgement
from submitkit.run.chance import explained
from submitkit.run.referee import Referee

SMALL_BYTES = 10_000  # a longer input is no work for a brute force


def failing_sample(referee: Referee) -> Judgement | None:
    """The first that is the solution's fault, or else the first without a verdict."""
    unsure = None
    for case in referee.problem.samples:
        judgement = referee.judge_sample(case, referee.solution.run(case.input))
        if judgement.status == 1:
            return explained(referee, judgement)
        unsure = unsure or (None if judgement.passed else judgement)
    return unsure


def failed_again(referee: Referee) -> Judgement | None:
    """failed.txt, if it still fails."""
    case = referee.problem.failed
    if case is None or referee.checker.refused([case.input]):
        return None
    run = referee.solution.run(case.input)
    judgement = referee.judge_loose(case, run, may_ask=len(case.input) < SMALL_BYTES)
    return None if judgement.passed else judgement
