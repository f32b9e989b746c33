"""The search for the input that costs a solution the most time or memory.

Mixes are tried in a worker, at a size where a trial takes milliseconds. The costliest are tried
again at a larger size, which shows how their cost grows. Those that may beat every input so far are
proposed for a fresh run at full size, and only that run gives a verdict.
"""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from submitkit.core.notes import Activity, Progress
from submitkit.core.results import Result
from submitkit.describe.mixes import Mix
from submitkit.describe.settings import OPPOSITES
from submitkit.languages.workers import Measured
from submitkit.process.work import Stopwatch
from submitkit.process.worker import Stopped
from submitkit.referee.large_inputs import LargeInput, WorstCases
from submitkit.referee.meter import NOISE, RESOURCES, Meter, Resource, Trial
from submitkit.referee.referee import Referee
from submitkit.search.mixes import MixOrder, Settings
from submitkit.search.stream import rising_sizes

GAIN = 1.25  # A mix must cost so many times the record to take it.
LEAST_SIZE = 3
MAKING_SECONDS, RUNNING_SECONDS = 0.004, 0.007  # about what one trial should take
MORE_VALUES, LEAST_VALUES = 1.5, 1000
MAKING_TIMEOUT = 1  # seconds
LARGER = 4  # times the size of trials, for the finalists
FINALISTS = 3  # for each resource
TIMEOUT, TIMEOUT_MULTIPLE = 0.2, 10  # for a trial: seconds, and times the slowest known mix


class Passed(NamedTuple):
    """An input that has passed at full size."""

    large: LargeInput
    result: Result

    @property
    def mix(self) -> Mix:
        assert self.large.mix
        return self.large.mix

    def cost(self, resource: Resource) -> float:
        run = self.result.run
        return run.judges_seconds if resource == "seconds" else run.megabytes


class Hunt:
    def __init__(self, referee: Referee, cases: WorstCases, progress: Progress) -> None:
        """Start the workers, so that they are ready when the search begins."""
        self._cases, self._progress = cases, progress
        self._maker, self._meter = referee.checker.spawn(), Meter(referee.solution)
        starts = [mix.settings for mix in cases.outline.named]
        self._order = MixOrder(cases.outline.choices, starts, OPPOSITES)
        self.costs: dict[Settings, dict[Resource, float]] = {}  # of each mix that has been tried
        self.latest: list[Trial] = []  # those of the last search
        self.is_exhausted = False  # Every mix has been tried.
        self._size, self._values, self._timeout = 0, LEAST_VALUES, TIMEOUT
        self._records = dict.fromkeys(RESOURCES, 0.0)
        self._inputs: set[int] = set()  # These are hashes. Two mixes may give the same input.
        self._finalists: set[Settings] = set()
        self._larger: dict[Settings, Trial | None] = {}

    def close(self) -> None:
        self._maker.close()
        self._meter.close()

    def search(self, known: list[Passed], seconds: float) -> Trial | None:
        """Try new mixes for about so long, or up to one that crashes or stalls, and return that.

        `known` has the costliest mixes that have run at full size, the slowest first.
        """
        watch, self.latest = Stopwatch(), []
        if not self._size:
            self._choose_size(known[0].mix, watch, seconds / 2)
        for passed in known:
            if passed is known[0] or watch.seconds < seconds / 2:
                self._start_from(passed)
        for large in self._new_inputs(watch, seconds):
            self._progress.busy(Activity.HUNTING, watch.seconds / seconds, inputs=len(self.costs))
            trial = self._meter.trial(large, self._timeout)
            if any(self._is_record(trial, resource) for resource in RESOURCES):
                trial = self._meter.repeated(trial)
            self._keep(trial)
            if isinstance(trial.run, Stopped):
                return trial
        return None

    def _choose_size(self, slowest: Mix, watch: Stopwatch, seconds: float) -> None:
        """Raise the size until an input is slow to make, then lower it while one is slow to run."""
        cases, top = self._cases, max(1, self._cases.top)
        values: dict[int, int] = {}  # that a trial may have at each size
        for size in (*rising_sizes(LEAST_SIZE, top - 1, 2), top):
            large = cases.made(cases.outline.named[0], size)
            if large and not values and size < top:
                self._meter.calibrate(large)
            values[size] = _room_beside(large)
            if large and large.effort.seconds > MAKING_SECONDS:
                break
        most = math.inf
        for size in (one for one in reversed(values) if one <= max(most, LEAST_SIZE)):
            self._size, self._values = size, values[size]
            large = cases.made(slowest, size, self._values)
            if large is None or size == min(values) or watch.seconds > seconds:
                return
            trial = self._meter.repeated(self._meter.trial(large, TIMEOUT))
            cost = min(TIMEOUT, self._meter.cost(trial, "seconds"))
            if cost <= RUNNING_SECONDS:
                return
            most = size / math.sqrt(cost / RUNNING_SECONDS)

    def _start_from(self, passed: Passed) -> None:
        """Measure a mix that has passed at full size, so that others can be compared with it."""
        settings, run = passed.mix.settings, passed.result.run
        if self._cost(settings, "seconds") == math.inf:
            large = self._cases.made(passed.mix, self._size, self._values)
            if large is None:
                return
            # A long run is not repeated.
            if run.seconds > TIMEOUT and large.case.input == passed.large.case.input:
                trial = Trial(large, Measured(run.answer, run.seconds, run.megabytes))
            else:
                trial = self._meter.repeated(self._meter.trial(large))
            self._keep(trial)
        if (seconds := self._cost(settings, "seconds")) < math.inf:
            self._timeout = max(self._timeout, TIMEOUT_MULTIPLE * seconds)

    def _cost(self, settings: Settings, resource: Resource) -> float:
        return self.costs[settings][resource] if settings in self.costs else math.inf

    def _is_record(self, trial: Trial, resource: Resource) -> bool:
        return GAIN * self._records[resource] < self._meter.cost(trial, resource) < math.inf

    def _keep(self, trial: Trial) -> None:
        assert trial.large.mix
        settings = trial.large.mix.settings
        self.costs[settings] = {one: self._meter.cost(trial, one) for one in RESOURCES}
        self.latest.append(trial)
        self._inputs.add(hash(trial.large.case.input))
        for resource in reversed(RESOURCES):
            if self._is_record(trial, resource):
                self._records[resource] = self.costs[settings][resource]
                self._order.climb_from(settings)

    def _new_inputs(self, watch: Stopwatch, seconds: float) -> Iterator[LargeInput]:
        """Yield the inputs of new mixes. Each is made while the one before it is tried."""
        while self._maker.is_busy or (watch.seconds < seconds and self._begin_next()):
            [reply] = self._maker.receive(MAKING_TIMEOUT)
            if watch.seconds < seconds:
                self._begin_next()
            # A rule that is hard to meet may stall one mix, which says nothing of the others.
            large = None if isinstance(reply, Stopped) else self._cases.if_legal(reply, self._size)
            if large and hash(large.case.input) not in self._inputs:
                yield large

    def _begin_next(self) -> bool:
        settings = self._order.next()
        self.is_exhausted = settings is None
        if settings is not None:
            self._maker.send("worst", [(tuple(Mix(settings)), self._size, self._values)])
        return settings is not None

    def proposals(self, resource: Resource, known: Mix, seconds: float) -> list[tuple[float, Mix]]:
        """Return new mixes, each after its likely cost as a multiple of the known one's.

        The costliest comes first. Their growth is looked at for about so many seconds.
        """
        watch, theirs = Stopwatch(), self._cost(known.settings, resource)
        theirs = theirs if theirs < math.inf else NOISE[resource]
        ratios = {
            settings: costs[resource] / theirs
            for settings, costs in self.costs.items()
            if settings not in self._finalists and settings != known.settings
        }
        # A mix that is a little quicker here may yet overtake. Memory shows its growth at once.
        least = 1 / GAIN if resource == "seconds" else GAIN
        hopeful = {mix: ratio for mix, ratio in ratios.items() if least < ratio < math.inf}
        found: dict[Settings, float] = {}
        for settings in _ranked(hopeful)[:FINALISTS]:
            self._finalists.add(settings)
            ratio = later = ratios[settings]
            if self._size < self._cases.top and watch.seconds < seconds:
                later = self._larger_ratio(Mix(settings), known, resource) or ratio
            # A mix that gains on the known one as it grows is likely to go on gaining.
            found[settings] = later * max(1, later / ratio)
        return [(found[settings], Mix(settings)) for settings in _ranked(found)]

    @cached_property
    def _larger_values(self) -> int:
        return _room_beside(self._cases.made(self._cases.outline.named[0], LARGER * self._size))

    def _larger_ratio(self, mix: Mix, known: Mix, resource: Resource) -> float | None:
        """Return a mix's cost at a larger size, as a multiple of the known one's."""
        for one in known, mix:
            if one.settings not in self._larger:
                large = self._cases.made(one, LARGER * self._size, self._larger_values)
                trial = large and self._meter.trial(large, self._timeout)
                self._larger[one.settings] = trial and self._meter.repeated(trial)
        ours, theirs = self._larger[mix.settings], self._larger[known.settings]
        if ours is None or theirs is None or isinstance(theirs.run, Stopped):
            return None
        return self._meter.cost(ours, resource) / self._meter.cost(theirs, resource)


def _ranked(costs: dict[Settings, float]) -> list[Settings]:
    """Put the costliest first. Of those that cost about the most, the earliest leads.

    It is the simplest of them, and noise does not change which one it is.
    """
    most = max(costs.values(), default=0)
    earliest = [settings for settings, cost in costs.items() if GAIN * cost >= most][:1]
    return list(dict.fromkeys([*earliest, *sorted(costs, key=costs.__getitem__, reverse=True)]))


def _room_beside(random: LargeInput | None) -> int:
    """Return how many values a trial may have, given the random input of its size.

    A total keeps all inputs about equally long at full size, and does not bind at a lower one.
    """
    return max(LEAST_VALUES, int(MORE_VALUES * random.effort.values) if random else 0)
