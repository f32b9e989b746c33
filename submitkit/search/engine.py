"""One stress run: try inputs until one fails, confirm it, shrink it, and confirm again.

Data flows one way. The stream gives inputs, the tester turns them into trials, and the shrinker
turns a failed trial into smaller ones. None of them calls another; only this module decides.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass

from submitkit.problem.case import Judgement
from submitkit.search.inputs import Generator, Input
from submitkit.search.passes import halves
from submitkit.search.shrink import Shrinker
from submitkit.search.stream import Coverage, Stream
from submitkit.search.trial import FAILURES, Pace, Status, Tester, Trial

SHRINK_SECONDS = 4, 60  # the least and the most; between them, what is left of the run
SPREAD_SECONDS = 0.5  # a run that lasts this long repays starting the solution on more cores

Progress = Callable[[float, str], None]  # the share that is done, and a few words


@dataclass(frozen=True)
class Plan:
    seed: int
    seconds: float
    cases: float
    in_turn: bool = True


@dataclass
class Summary:
    seed: int
    top: int  # the largest size in use, lowered where the reference runs out of time
    tried: int = 0
    seconds: float = 0
    coverage: Coverage = Coverage()
    is_repeatable: bool = True
    answers_differ: bool = False
    ran_dry: bool = False  # the generator has nothing new
    interrupted: bool = False
    failure: Judgement | None = None


class Search:
    def __init__(
        self, generator: Callable[[], Generator], tester: Tester, plan: Plan, progress: Progress
    ) -> None:
        self._generator, self._tester, self._plan = generator, tester, plan
        self._progress = progress

    def run(self, top: int) -> Summary:
        self._summary = summary = Summary(self._plan.seed, top)
        self._steps: list[Trial] = []  # of the shrinking under way, the smallest last
        self._first_answer: bytes | None = None
        stream = Stream(self._generator(), top, self._plan.seed)
        summary.is_repeatable = stream.is_repeatable
        self._start = time.time()
        self._deadline = self._start + self._plan.seconds
        try:
            while not self._is_over():
                inputs = stream.next_round(summary.top, self._deadline)
                summary.ran_dry = inputs is None
                # A round counts as covered only if none of it, or of those before, was left out.
                if inputs is not None and self._try(inputs) and summary.top == top:
                    summary.coverage = stream.coverage
        except KeyboardInterrupt:
            summary.interrupted = True
            if self._steps and self._steps[-1].status is not Status.TIMED_OUT:
                self._holds(self._steps[-1])
        summary.seconds = time.time() - self._start
        return summary

    def _is_over(self) -> bool:
        summary = self._summary
        is_late = summary.tried > 0 and time.time() > self._deadline
        return (
            bool(summary.failure or summary.ran_dry or is_late) or summary.tried >= self._plan.cases
        )

    def _try(self, inputs: list[Input]) -> bool:
        """Whether all were tried. After any surprise, the rest are sent to the tester anew."""
        summary, plan = self._summary, self._plan
        while inputs and not self._is_over():
            elapsed = time.time() - self._start
            share = max(elapsed / plan.seconds, summary.tried / plan.cases)
            self._progress(share, f"{summary.tried:,} inputs")
            pace = Pace.IN_TURN if plan.in_turn or elapsed < SPREAD_SECONDS else Pace.SPREAD
            wanted, done = inputs[: int(min(len(inputs), plan.cases - summary.tried))], 0
            for trial in self._tester.each(wanted, self._deadline, pace):
                done += 1
                if not self._record(trial):
                    break
            inputs = [one for one in inputs[done:] if one.size <= summary.top]
        return not inputs

    def _record(self, trial: Trial) -> bool:
        """Whether the trial passed."""
        summary = self._summary
        if trial.status is Status.UNANSWERED:
            summary.top = trial.input.size - 1
            return False
        summary.tried += 1
        self._first_answer = self._first_answer or trial.expected
        summary.answers_differ |= trial.expected != self._first_answer
        if trial.status in FAILURES:
            self._pursue(trial)
        return trial.status is Status.PASSED

    def _pursue(self, suspect: Trial) -> None:
        # Confirming a timeout takes the whole limit, so under a long one it is shrunk first.
        postponed = suspect.status is Status.TIMED_OUT and self._tester.has_long_limit
        start = suspect if postponed or self._holds(suspect, learn=True) else None
        least, most = SHRINK_SECONDS
        began = time.time()
        seconds = max(least, min(self._deadline - began, most))
        while start:
            self._steps = [start]
            shrinker = Shrinker(self._generator(), self._tester, self._summary.top, began + seconds)
            for best in shrinker.run(start):
                if best is not self._steps[-1]:
                    self._steps = [*self._steps[-100:], best]
                size = len(best.input.text or b"")
                self._progress((time.time() - began) / seconds, f"shrinking: {size:,} bytes")
            *earlier, smallest = self._steps
            self._steps = []
            is_confirmed = smallest is start and not postponed
            if is_confirmed or self._holds(smallest, learn=True) or smallest is start:
                return
            # The shrinker followed a false alarm. Go on from a late step that still holds.
            steps = [earlier[-back] for back in reversed(list(halves(len(earlier))))]
            candidates = [start] if start.status is Status.TIMED_OUT else [*steps, start]
            start, postponed = next(filter(self._holds, candidates), None), False

    def _holds(self, suspect: Trial, learn: bool = False) -> bool:
        """Whether the judge would fail it too. If so, it is the run's counterexample."""
        self._progress(1, "confirming in a fresh interpreter")
        judgement = self._tester.confirm(suspect)
        if not judgement.passed:
            self._summary.failure = judgement
        elif learn:
            self._tester.learn(suspect, judgement)
        return not judgement.passed
