"""Which inputs of the search for the slowest one get a fresh run, and when that search ends."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from submitkit.checks.context import Context
from submitkit.checks.finding import Check, Outcome
from submitkit.checks.large_answers import LargeAnswers
from submitkit.core.notes import Activity
from submitkit.core.results import Result
from submitkit.describe.cases import Mix
from submitkit.languages.workers import Measured
from submitkit.referee.hunt import GAIN, RESOURCES, Hunt, Resource, Stopwatch
from submitkit.referee.large_inputs import LargeInput

ROUND_SECONDS = 1.2  # of trials, after which the costliest run at full size
MORE_ROUNDS = 4  # at most, past the command's time, while the cost is still rising
NOTABLE_SHARE = 0.1  # of a limit. Below it, a rising cost is not worth more of the user's time.
# A mix gets a run at full size if it may reach half of a limit, or double the cost so far.
LEAST_GAIN, MOST_GAIN, NEAR_THE_LIMIT = 1.15, 2, 0.5
FALSE_ALARMS = 3  # from the workers, after which their word is worth nothing
COMPARING_SHARE = 0.2  # of a round's time, for the reference and for the checked build


class Slowest(NamedTuple):
    """The costliest of the largest inputs, all of which have passed."""

    slowest: Result
    heaviest: Result  # in memory
    largest: int  # inputs
    trials: int


def passed_at_full_size(context: Context) -> list[tuple[LargeInput, Result]]:
    own = (one for one in context.findings if one.check is Check.GROWING_INPUTS)
    return [
        (one.detail, one.result)
        for one in own
        if one.outcome is Outcome.PASSED and one.result and isinstance(one.detail, LargeInput)
    ]


def cost_of(result: Result, resource: Resource) -> float:
    return result.run.judges_seconds if resource == "seconds" else result.run.megabytes


class Candidates:
    """The inputs that deserve a fresh run. Each must have had it before the next is asked for."""

    def __init__(self, context: Context, hunt: Hunt, answers: LargeAnswers) -> None:
        self._context, self._hunt, self._answers = context, hunt, answers
        self._compared = 0  # trials
        self._false_alarms = 0

    def __iter__(self) -> Iterator[LargeInput]:
        watch, seconds, more = Stopwatch(), self._context.budget.hunt_seconds, MORE_ROUNDS
        round_seconds = min(seconds, ROUND_SECONDS)
        while self._costliest("seconds"):
            before = {resource: self._share(resource) for resource in RESOURCES}
            yield from self._round(round_seconds)
            if self._hunt.is_exhausted or self._false_alarms >= FALSE_ALARMS:
                return
            if watch.seconds + round_seconds / 2 > seconds:
                rising = (
                    self._share(one) > max(NOTABLE_SHARE, GAIN * before[one]) for one in before
                )
                if not (more and any(rising)):
                    return
                more -= 1

    def _costliest(self, resource: Resource) -> tuple[Mix, float] | None:
        passed = passed_at_full_size(self._context)
        costs = [(large.mix, cost_of(result, resource)) for large, result in passed if large.mix]
        return max(costs, key=lambda pair: pair[1], default=None)

    def _share(self, resource: Resource) -> float:
        """Return how much of its limit the costliest input so far has used."""
        costliest, limit = (
            self._costliest(resource),
            getattr(self._context.referee.problem, resource),
        )
        return float(costliest[1] / limit) if costliest else 0

    def _round(self, seconds: float) -> Iterator[LargeInput]:
        hunt = self._hunt
        known = {one: found[0] for one in RESOURCES if (found := self._costliest(one))}
        for stopped in hunt.search(known, seconds):
            yield stopped
            assert stopped.mix
            yield from self._at_full_size(stopped.mix)
            self._false_alarms += 1
            if self._false_alarms >= FALSE_ALARMS:
                break
        for resource, mix in known.items():
            share = self._share(resource)
            gain = max(LEAST_GAIN, min(MOST_GAIN, NEAR_THE_LIMIT / max(share, 1e-6)))
            for proposed in hunt.proposals(resource, mix, gain, seconds):
                yield from self._at_full_size(proposed)
                if self._share(resource) < NOTABLE_SHARE:
                    break  # If the best is so far from the limit, the next will be too.
        yield from self._disputed(COMPARING_SHARE * seconds)

    def _at_full_size(self, mix: Mix) -> Iterator[LargeInput]:
        self._context.progress.busy(Activity.MAKING_INPUT)
        earlier = [large.case for large, _ in passed_at_full_size(self._context)]
        last = max(int(case.name.rpartition("-")[2]) for case in earlier)
        large = self._answers.worst_cases.made(mix, None, name=f"largest-{last + 1}")
        if large and all(large.case.input != case.input for case in earlier):
            yield large

    def _disputed(self, seconds: float) -> Iterator[LargeInput]:
        """Yield a trial whose answer the reference refuses, and one that a checked build stops."""
        trials = list(self._hunt.trials.values())[self._compared :]
        self._compared += len(trials)
        by_input = {trial.large.case.input: trial.large for trial in trials}
        answers = [
            (large.case.input, run.answer) for large, run in trials if isinstance(run, Measured)
        ]
        if self._context.budget.compares_large_answers:
            if (given := self._answers.first_disputed(answers, seconds)) is not None:
                yield by_input[given]
        if not self._context.has_shown_defect:
            solution = self._context.referee.solution
            for given in solution.objections(answers, time.time() + seconds)[:1]:
                yield by_input[given]
