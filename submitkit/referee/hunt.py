"""The search for the input that costs a solution the most time or memory.

Mixes are tried in a worker, at a size where a trial takes milliseconds. The costliest are tried
again at a larger size, which shows how their cost grows. Those that may beat every input so far are
proposed for a fresh run at full size, and only that run gives a verdict.
"""

import math
import time
from collections.abc import Iterator
from typing import Literal, NamedTuple

from submitkit.core.notes import Activity, Progress
from submitkit.describe.cases import Mix
from submitkit.describe.settings import OPPOSITES
from submitkit.languages.workers import Measured
from submitkit.process import work
from submitkit.process.worker import Stopped
from submitkit.referee.checker import timeout_for
from submitkit.referee.large_inputs import LargeInput, WorstCases
from submitkit.referee.referee import Referee
from submitkit.search.mixes import MixOrder, Settings
from submitkit.search.stream import rising_sizes

Resource = Literal["seconds", "megabytes"]
RESOURCES: tuple[Resource, ...] = "seconds", "megabytes"
NOISE = {"seconds": 0.0004, "megabytes": 0.3}  # A smaller difference means nothing.
GAIN = 1.25  # A mix must cost so many times the record to take it.
FIRST_SIZE = 3
TRIAL_BYTES, TRIAL_SECONDS = 15_000, 0.005  # The size of trials rises until one has either.
LEAST_VALUES = 20_000  # that a trial may have, however short the first one is
LARGER = 4  # times the size of trials, for the finalists
FINALISTS, PROPOSALS = 3, 2  # for each resource
FINALS_SHARE = 0.25  # of the time
TIMEOUT, TIMEOUT_MULTIPLE = 0.2, 10  # seconds, and times the slowest named case


class Trial(NamedTuple):
    large: LargeInput
    run: Measured | Stopped


class Stopwatch:
    """A clock that runs on processor time while the machine is busy with other work."""

    def __init__(self) -> None:
        self._wall, self._work = time.monotonic(), work.seconds()

    @property
    def seconds(self) -> float:
        wall = time.monotonic() - self._wall
        # A solution may sleep, so some of the time on the wall counts in any case.
        return max(wall / 4, min(wall, work.seconds() - self._work))


class Hunt:
    def __init__(self, referee: Referee, cases: WorstCases, progress: Progress) -> None:
        """Start the workers, so that they are ready when the search begins."""
        self._cases, self._checker, self._progress = cases, referee.checker, progress
        self._maker, self._workers = referee.checker.spawn(), referee.solution.measuring_workers()
        self._workers.start(1)
        self.trials: dict[Settings, Trial] = {}  # at the size of trials
        self.is_exhausted = False  # Every mix has been tried.
        self._size, self._values, self._timeout = 0, LEAST_VALUES, math.inf
        self._idle = Measured(b"", 0, 0)  # what the least input costs
        self._records: dict[Resource, float] = {}
        self._seen: set[int] = set()  # the inputs of the trials
        self._finalists: set[Settings] = set()
        self._larger: dict[Settings, Trial | None] = {}
        self._longest = referee.problem.seconds

    def close(self) -> None:
        self._maker.close()
        self._workers.close()

    def _trial(self, large: LargeInput) -> Trial:
        run = self._workers.measure(large.case.input, min(self._timeout, self._longest))
        return Trial(large, run)

    def _try(self, mix: Mix, size: int, values: int) -> Trial | None:
        large = self._cases.made(mix, size, values)
        return self._trial(large) if large else None

    def _cost(self, trial: Trial | None, resource: Resource) -> float:
        """Return what a trial has cost beyond the least input. One that was stopped costs most."""
        if trial is None or isinstance(trial.run, Stopped):
            return math.inf if trial else 0
        more: float = getattr(trial.run, resource) - getattr(self._idle, resource)
        return max(0, more) + NOISE[resource]

    def _again(self, trial: Trial) -> Trial:
        """Run a trial once more, and keep the lower time, since noise only ever adds to it."""
        first = trial.run
        if isinstance(first, Stopped) or first.seconds > TIMEOUT / 4:
            return trial
        second = self._trial(trial.large).run
        is_lower = isinstance(second, Measured) and second.seconds < first.seconds
        return Trial(trial.large, second) if is_lower else trial

    def _choose_size(self, watch: Stopwatch, seconds: float) -> None:
        outline, is_first = self._cases.outline, True
        for self._size in (*rising_sizes(FIRST_SIZE, outline.top - 1, 2), max(1, outline.top)):
            large = self._cases.made(outline.named[0], self._size)
            length = len(large.case.input) if large else 0
            self._values = max(LEAST_VALUES, 2 * length)
            if large is None or (length < TRIAL_BYTES / 100 and self._size > 30 and not is_first):
                continue  # The input has hardly grown.
            trial = self._again(self._trial(large))
            if is_first and isinstance(trial.run, Measured) and self._size < outline.top:
                self._idle, is_first = trial.run, False
            is_enough = length >= TRIAL_BYTES or self._cost(trial, "seconds") >= TRIAL_SECONDS
            if is_enough or watch.seconds > seconds:
                return

    def search(self, known: dict[Resource, Mix], seconds: float) -> Iterator[LargeInput]:
        """Try mixes for about so long, and yield each that a trial has crashed on or not ended.

        `known` has the costliest mixes that have run at full size.
        """
        watch = Stopwatch()
        if not self._size:
            self._choose_size(watch, seconds / 4)
            starts = [mix.settings for mix in self._cases.outline.named]
            self._order = MixOrder(self._cases.outline.choices, starts, OPPOSITES)
        self._measure_known(known)
        for large in self._inputs(watch, seconds * (1 - FINALS_SHARE)):
            self._progress.busy(Activity.HUNTING, watch.seconds / seconds, inputs=len(self.trials))
            trial = self._trial(large)
            if any(self._is_record(trial, resource) for resource in RESOURCES):
                trial = self._again(trial)
            self._keep(trial)
            if isinstance(trial.run, Stopped):
                yield large

    def _measure_known(self, known: dict[Resource, Mix]) -> None:
        for mix in (one for one in known.values() if one.settings not in self.trials):
            if trial := self._try(mix, self._size, self._values):
                self._keep(self._again(trial))
        runs = (
            self.trials[one.settings].run for one in known.values() if one.settings in self.trials
        )
        slowest = max((run.seconds for run in runs if isinstance(run, Measured)), default=0)
        self._timeout = max(TIMEOUT, TIMEOUT_MULTIPLE * slowest)

    def _is_record(self, trial: Trial, resource: Resource) -> bool:
        return GAIN * self._records.get(resource, 0) < self._cost(trial, resource) < math.inf

    def _keep(self, trial: Trial) -> None:
        assert trial.large.mix
        self.trials[trial.large.mix.settings] = trial
        self._seen.add(hash(trial.large.case.input))
        for resource in reversed(RESOURCES):
            if self._is_record(trial, resource):
                self._records[resource] = self._cost(trial, resource)
                self._order.climb_from(trial.large.mix.settings)

    def _inputs(self, watch: Stopwatch, seconds: float) -> Iterator[LargeInput]:
        """Yield the inputs of new mixes. Each is made while the one before it is tried."""
        is_making = self._begin_next()
        while is_making:
            [reply] = self._maker.receive(timeout_for("worst"))
            is_making = watch.seconds < seconds and self._begin_next()
            if isinstance(reply, Stopped):
                raise self._checker.fault_of("worst", reply)
            large = self._cases.if_legal(reply, self._size)
            if large and hash(large.case.input) not in self._seen:
                yield large

    def _begin_next(self) -> bool:
        settings = self._order.next()
        self.is_exhausted = settings is None
        if settings is not None:
            self._maker.send("worst", [(tuple(Mix(settings)), self._size, self._values)])
        return settings is not None

    def proposals(self, resource: Resource, known: Mix, gain: float, seconds: float) -> list[Mix]:
        """Return the mixes that may cost `gain` times the known one at full size, the best first."""
        watch, yardstick = Stopwatch(), self._cost(self.trials.get(known.settings), resource)
        if not 0 < yardstick < math.inf:
            yardstick = NOISE[resource]
        self._finalists.add(known.settings)
        ratios = {
            settings: self._cost(trial, resource) / yardstick
            for settings, trial in self.trials.items()
            if settings not in self._finalists and isinstance(trial.run, Measured)
        }
        # No mix stands out by its memory unless it is clearly more, since that has no noise.
        least = GAIN if resource == "megabytes" else 1 / GAIN
        ranked = sorted((one for one in ratios if ratios[one] > least), key=ratios.__getitem__)
        scores: dict[Settings, float] = {}
        for settings in reversed(ranked[-FINALISTS:]):
            self._finalists.add(settings)
            scores[settings] = ratios[settings]
            if self._size < self._cases.top and watch.seconds < seconds * FINALS_SHARE:
                later = self._larger_ratio(Mix(settings), known, resource) or ratios[settings]
                # A mix that gains on the known one as it grows is likely to go on gaining.
                scores[settings] = later * max(1, later / ratios[settings])
        best = sorted(scores, key=scores.__getitem__, reverse=True)[:PROPOSALS]
        return [Mix(settings) for settings in best if scores[settings] >= gain]

    def _larger_ratio(self, mix: Mix, known: Mix, resource: Resource) -> float | None:
        """Return a mix's cost at a larger size, as a multiple of the known one's."""
        timeout, self._timeout = self._timeout, LARGER * self._timeout
        for one in known, mix:
            if one.settings not in self._larger:
                trial = self._try(one, LARGER * self._size, LARGER * self._values)
                self._larger[one.settings] = trial and self._again(trial)
        self._timeout = timeout
        ours, theirs = (self._cost(self._larger[one.settings], resource) for one in (mix, known))
        return ours / theirs if 0 < theirs < math.inf else None
