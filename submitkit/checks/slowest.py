"""Which inputs of the search for the slowest one get a fresh run, and when that search ends."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from submitkit.checks.context import Context
from submitkit.checks.finding import Outcome
from submitkit.checks.large_answers import LargeAnswers
from submitkit.core.notes import Activity
from submitkit.core.results import Result
from submitkit.describe.mixes import Mix
from submitkit.describe.patterns import PATHS, SHUFFLED_PATH
from submitkit.describe.sizing import MOST_COUNTS, MOST_VALUES
from submitkit.languages.workers import Measured
from submitkit.process.work import Stopwatch
from submitkit.referee.hunt import GAIN, Hunt, Passed
from submitkit.referee.large_inputs import LargeInput
from submitkit.referee.meter import RESOURCES, Resource, Trial

ROUND_SECONDS = 1.8  # After each round, the costliest mixes run at full size.
# Most of a round is for trials. Their growth, the reference and the checked build get a little.
TRIALS_SHARE, OTHER_SHARE = 0.75, 0.15
MORE_ROUNDS = 4  # at most, past the command's time, while the cost is still rising
NOTABLE_SHARE = 0.1  # of a limit. Below it, a rising cost is not worth more of the user's time.
# A mix gets a run at full size if it may reach half of a limit, or double the cost so far.
LEAST_GAIN, MOST_GAIN, NEAR_THE_LIMIT = 1.15, 2, 0.5
WORTH_VARYING = 0.2  # of the time limit
FALSE_ALARMS = 3  # from the workers, after which their word is worth nothing


class Slowest(NamedTuple):
    """The costliest of the largest inputs, all of which have passed."""

    slowest: Result
    heaviest: Result  # in memory
    trials: int = 0  # of the search
    is_whole: bool = True  # The search has had the time for all its mixes.


def passed_at_full_size(context: Context) -> list[Passed]:
    return [
        Passed(one.detail, one.result)
        for one in context.findings
        if one.outcome is Outcome.PASSED and one.result and isinstance(one.detail, LargeInput)
    ]


def costliest(passed: list[Passed], resource: Resource) -> Passed:
    return max(passed, key=lambda one: one.cost(resource))


class Candidates:
    """The inputs that deserve a fresh run. Each must have had it before the next is asked for."""

    def __init__(self, context: Context, hunt: Hunt, answers: LargeAnswers) -> None:
        self._context, self._hunt, self._answers = context, hunt, answers
        self._false_alarms = 0
        self._made: set[tuple[Mix, int]] = set()  # at full size

    def __iter__(self) -> Iterator[LargeInput]:
        watch, seconds, more = Stopwatch(), self._context.budget.hunt_seconds, MORE_ROUNDS
        while self._known() and self._false_alarms < FALSE_ALARMS:
            before = {resource: self._share(resource) for resource in RESOURCES}
            length = min(seconds, ROUND_SECONDS)
            yield from self._round(length)
            is_rising = any(self._has_risen(*one) for one in before.items())
            if watch.seconds + length / 2 > seconds or self._hunt.is_exhausted:
                if not (is_rising and more):
                    return
                more -= 1

    def _known(self) -> list[Passed]:
        """Return the mixes that have passed at full size."""
        return [one for one in passed_at_full_size(self._context) if one.large.mix]

    def _share(self, resource: Resource) -> float:
        """Return how much of its limit the costliest mix so far has used."""
        limit: float = getattr(self._context.referee.problem, resource)
        return costliest(self._known(), resource).cost(resource) / limit

    def _has_risen(self, resource: Resource, earlier_share: float) -> bool:
        return self._share(resource) > max(NOTABLE_SHARE, GAIN * earlier_share)

    def _round(self, seconds: float) -> Iterator[LargeInput]:
        known = {resource: costliest(self._known(), resource) for resource in RESOURCES}
        if stopped := self._hunt.search(list(known.values()), TRIALS_SHARE * seconds):
            yield from self._look_into(stopped)
        for resource, passed in known.items():
            share = self._share(resource)
            gain = max(LEAST_GAIN, min(MOST_GAIN, NEAR_THE_LIMIT / max(share, 1e-6)))
            for multiple, proposed in self._hunt.proposals(
                resource, passed.mix, OTHER_SHARE * seconds
            ):
                if multiple * share >= gain * self._share(resource):
                    yield from self._at_full_size(proposed)
                    if not self._has_risen(resource, share):
                        break  # If the likeliest has gained nothing, the next will not either.
        yield from self._past_trials()
        yield from self._disputed(OTHER_SHARE * seconds)

    def _look_into(self, stopped: Trial) -> Iterator[LargeInput]:
        """Yield the inputs of a trial that has crashed or stalled."""
        assert stopped.large.mix
        share = self._share("seconds")
        yield from self._at_full_size(stopped.large.mix)
        yield stopped.large
        self._false_alarms += not self._has_risen("seconds", share)

    def _past_trials(self) -> Iterator[LargeInput]:
        """Yield variants of the slowest input that no trial could tell from it.

        Scattered vertices slow only a graph that outgrows the caches, and only a full-size input
        is cut by the kit's limit.
        """
        if self._share("seconds") < WORTH_VARYING:
            return
        slowest = costliest(self._known(), "seconds")
        each = zip(slowest.mix.settings, self._answers.worst_cases.outline.choices)
        scattered = tuple(
            SHUFFLED_PATH if setting in PATHS and SHUFFLED_PATH in offered else setting
            for setting, offered in each
        )
        if slowest.large.is_cut or scattered != slowest.mix.settings:
            yield from self._at_full_size(Mix(scattered), MOST_COUNTS)

    def _at_full_size(self, mix: Mix, values: int = MOST_VALUES) -> Iterator[LargeInput]:
        if (mix, values) in self._made:
            return
        self._made.add((mix, values))
        self._context.progress.busy(Activity.MAKING_INPUT)
        earlier = [large.case for large, _ in passed_at_full_size(self._context)]
        last = max(int(case.name.rpartition("-")[2]) for case in earlier)
        large = self._answers.worst_cases.made(mix, None, values, name=f"largest-{last + 1}")
        if large and all(large.case.input != case.input for case in earlier):
            yield large

    def _disputed(self, seconds: float) -> Iterator[LargeInput]:
        """Yield a trial whose answer the reference refuses, and one that a checked build stops."""
        trials = self._hunt.latest
        by_input = {trial.large.case.input: trial.large for trial in trials}
        answers = [
            (large.case.input, run.answer) for large, run in trials if isinstance(run, Measured)
        ]
        if (given := self._answers.first_disputed(answers, seconds)) is not None:
            yield by_input[given]
        if not self._context.has_shown_defect:
            solution = self._context.referee.solution
            for given in solution.objections(answers, time.time() + seconds)[:1]:
                yield by_input[given]
