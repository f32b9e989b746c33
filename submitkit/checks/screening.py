"""The largest inputs of `copy`, where they are slow to make or to run and no limit is near.

Once they have used up their time, the other worst cases run at a fraction of their size. Only one
that costs notably more there than the costliest so far gets a run at full size.
"""

import math
from collections.abc import Iterator

from submitkit.checks.context import Context
from submitkit.checks.large_answers import LargeAnswers
from submitkit.checks.slowest import NEAR_THE_LIMIT, costliest, passed_at_full_size
from submitkit.core.notes import Activity
from submitkit.core.results import Case, Result, Run
from submitkit.describe.cases import HIGHEST_SUMS
from submitkit.process.work import Stopwatch
from submitkit.referee.hunt import GAIN, Passed
from submitkit.referee.large_inputs import LargeInput
from submitkit.referee.meter import RESOURCES

FRACTIONS = 8, 4, 2  # of the highest size; the first is taken at which a run can be timed
NOISE = 0.005  # of a limit. Even if a cost is quadratic, it takes more than that to reach it.
LEAST_SHARE = 0.06  # of its time at full size; below that, a run shows little but its start


class Screening:
    """The inputs that get a fresh run. Each must have had it before the next is asked for."""

    def __init__(self, context: Context, answers: LargeAnswers) -> None:
        self._context, self._referee, self._answers = context, context.referee, answers
        self.spared = 0  # the worst cases that have run only at a smaller size

    def __iter__(self) -> Iterator[LargeInput]:
        inputs, watch, may_screen = self._context.largest_inputs, Stopwatch(), True
        seconds = self._context.budget.largest_seconds
        for count, large in enumerate(inputs, 1):
            yield large
            # What has been too slow to make before would first have to be made again.
            is_late = watch.seconds > seconds or (count == inputs.stopped_at and seconds < math.inf)
            passed = [one for one in passed_at_full_size(self._context) if one.large.mix]
            if may_screen and is_late and passed and self._has_margin(passed):
                may_screen = False
                if yardstick := self._smaller(costliest(passed, "seconds")):
                    inputs.stop()
                    yield from self._others(passed, *yardstick)
                    return

    def _has_margin(self, passed: list[Passed]) -> bool:
        problem = self._referee.problem
        limits = zip(RESOURCES, (problem.seconds, problem.megabytes))
        return all(costliest(passed, one).cost(one) < NEAR_THE_LIMIT * most for one, most in limits)

    def _smaller(self, slowest: Passed) -> tuple[int, Run] | None:
        """Return a smaller size, and the run of the slowest mix at that size."""
        cases = self._answers.worst_cases
        for size in (cases.top // fraction for fraction in FRACTIONS):
            case = cases.case(slowest.mix, size) if size else None
            if case and len(case.input) * FRACTIONS[-1] <= len(slowest.large.case.input):
                run = self._referee.solution.run(case.input)
                if not run.failure and run.seconds > LEAST_SHARE * slowest.result.run.seconds:
                    return size, run
        return None

    def _others(self, passed: list[Passed], size: int, usual: Run) -> Iterator[LargeInput]:
        cases, done = self._answers.worst_cases, {one.mix.title for one in passed}
        number, seen = len(passed_at_full_size(self._context)), set[int]()
        for mix in (mix for mix in cases.outline.named if mix.title not in done):
            # An overflow may show only at full size.
            needs_full_size = mix.title in HIGHEST_SUMS and self._referee.solution.may_overflow
            if not needs_full_size and (smaller := cases.made(mix, size)):
                if hash(smaller.case.input) in seen:
                    continue
                seen.add(hash(smaller.case.input))
                if not (result := self._judged(smaller.case)).passed:
                    yield smaller
                elif not self._is_costlier(result.run, usual):
                    self.spared += 1
                    continue
            number += 1
            if large := cases.made(mix, None, name=f"largest-{number}"):
                yield large

    def _judged(self, case: Case) -> Result:
        self._context.progress.busy(Activity.RUNNING, name=case.title)
        self._answers.ask_ahead(case)
        return self._answers.mid_sized(self._referee.run(case, compares=False))

    def _is_costlier(self, run: Run, usual: Run) -> bool:
        problem = self._referee.problem
        is_slower = run.judges_seconds > GAIN * usual.judges_seconds + NOISE * problem.seconds
        return is_slower or run.megabytes > GAIN * usual.megabytes + NOISE * problem.megabytes
