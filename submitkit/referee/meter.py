"""What an input costs a solution in a worker, beyond what the least input costs."""

import math
from typing import Literal, NamedTuple

from submitkit.languages.program import Program
from submitkit.languages.workers import Measured
from submitkit.process.worker import Stopped
from submitkit.referee.large_inputs import LargeInput

Resource = Literal["seconds", "megabytes"]
RESOURCES: tuple[Resource, ...] = "seconds", "megabytes"
NOISE = {"seconds": 0.0004, "megabytes": 0.4}  # A smaller difference means nothing.
STEADY_SECONDS = 0.05  # A longer run is not worth repeating.


class Trial(NamedTuple):
    large: LargeInput
    run: Measured | Stopped


class Meter:
    def __init__(self, solution: Program) -> None:
        self._workers, self._limit = solution.measuring_workers(), solution.task.seconds
        self._workers.start(1)
        self.close = self._workers.close
        self._idle = Measured(b"", 0, 0)

    def calibrate(self, least: LargeInput) -> None:
        run = self.repeated(self.trial(least)).run
        self._idle = run if isinstance(run, Measured) else self._idle

    def trial(self, large: LargeInput, seconds: float = math.inf) -> Trial:
        """Run an input, and stop it once it has taken so much longer than the least one."""
        timeout = min(self._limit, 2 * self._idle.seconds + seconds)
        return Trial(large, self._workers.measure(large.case.input, timeout))

    def repeated(self, trial: Trial) -> Trial:
        """Run a trial once more, and keep the lower time, since noise only ever adds to it."""
        first = trial.run
        if isinstance(first, Stopped) or first.seconds > STEADY_SECONDS:
            return trial
        second = self.trial(trial.large).run
        is_lower = isinstance(second, Measured) and second.seconds < first.seconds
        return Trial(trial.large, second) if is_lower else trial

    def cost(self, trial: Trial, resource: Resource) -> float:
        """Return a cost that is above zero. That of a trial which did not end well is infinite."""
        if isinstance(trial.run, Stopped):
            return math.inf
        more: float = getattr(trial.run, resource) - getattr(self._idle, resource)
        return max(0, more) + NOISE[resource]
