"""One stress run: try inputs until one fails, confirm it, shrink it, and confirm again.

Data flows one way. The stream gives inputs, the tester turns them into trials, and the shrinker
turns a failed trial into smaller ones. None of them calls another; only this module decides.
"""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from submitkit.core.notes import Activity, Progress
from submitkit.core.results import Result
from submitkit.errors import KitError
from submitkit.search.shrink import Shrinker
from submitkit.search.stream import FIRST_FEW, OPENING, Coverage, LargerStream, Stream
from submitkit.search.trials import FAILURES, Generator, Input, Pace, Request, Status, Tester, Trial

TIMEOUT_SECONDS = 2  # to shrink a timeout, whose verdict has to wait for that
SHRINK_ATTEMPTS = 3
HOPELESS = 2000  # dropped inputs, if hardly any other came between them
SMALL_VALUES, SMALL_DRAFTED_VALUES = 10, 1000  # A draft may stall a reference in any way.
VAIN_PROBES = 2  # after so many, large values are not what makes the reference slow
SPREAD_SECONDS = 0.3  # a run that lasts this long repays starting the solution on more cores


@dataclass(frozen=True)
class Plan:
    seed: int
    seconds: float
    cases: float
    in_turn: bool = True
    is_draft: bool = False  # Its inputs may not be legal, so one that gets no answer is dropped.
    overtime: float = 0  # seconds more, at most, until the opening inputs have all been tried
    shrinking: float = 2  # the most seconds for simplifying the choices of a failure
    above: int = 0  # If set, sizes rise from this one, past which a reference need not work.


@dataclass
class Summary:
    seed: int
    top: int  # the largest size in use, lowered where the reference runs out of time
    tried: int = 0
    ceiling: float = math.inf  # for values, likewise
    is_capped: bool = False  # One of those two has been lowered.
    illegal: int = 0  # by the checker's word
    illegal_failures: int = 0  # inputs that did not pass, and then proved not to be legal
    why_illegal: str = ""  # the first of those
    dropped: int = 0
    stalled: list[int] = field(default_factory=list)  # the sizes of those dropped for time
    largest: int = 0  # the largest size tried
    seconds: float = 0
    coverage: Coverage = Coverage()
    is_repeatable: bool = True
    answers_differ: bool = False
    ran_dry: bool = False  # The generator has nothing new.
    interrupted: bool = False
    complaint: str = ""  # about a reference that has crashed, which ends a search past MAX_SIZE
    failure: Result | None = None

    @property
    def is_mostly_dropped(self) -> bool:
        return self.dropped > 19 * self.tried

    @property
    def is_cut_short(self) -> bool:
        return self.failure is not None or self.interrupted

    @property
    def has_slow_reference(self) -> bool:
        """Check whether the reference has stalled, crashed on a larger input or forced a cap."""
        return bool(self.stalled or self.complaint or self.is_capped)


class Search:
    def __init__(
        self, generator: Callable[[], Generator], tester: Tester, plan: Plan, progress: Progress
    ) -> None:
        # The first is always at work on the next round, so shrinking has one of its own.
        self._source, self._spare = generator(), generator()
        self._tester, self._plan, self._progress = tester, plan, progress

    def run(self, top: int) -> Summary:
        self._summary = summary = Summary(self._plan.seed, top)
        self._best: Trial | None = None  # of the shrinking under way
        self._unsure: Trial | None = None  # the smallest whose answers differ as they may
        self._first_answer: bytes | None = None
        self._probes = VAIN_PROBES
        above, seed = self._plan.above, self._plan.seed
        stream = (
            LargerStream(self._source, above, top, seed)
            if above
            else Stream(self._source, top, seed)
        )
        summary.is_repeatable = stream.is_repeatable
        self._start = time.time()
        try:
            inputs = stream.next_round(top, self._deadline)
            while inputs is not None and not self._is_over():
                coverage, trials = stream.coverage, self._begin(inputs)
                following = stream.next_round(summary.top, self._deadline)  # while those run
                # A round counts as covered only if none of it, or of those before, was left out.
                if self._finish(inputs, trials) and not summary.is_capped:
                    summary.coverage = coverage
                    summary.ran_dry = following is None
                stream.favour(self._tester.promising(inputs))
                inputs = following and self._affordable(following)
            if self._unsure and not summary.failure:
                self._confirm(self._unsure)
        except KeyboardInterrupt:
            summary.interrupted = True
            if self._best and self._best.status is not Status.TIMED_OUT:
                self._confirm(self._best)
        summary.seconds, summary.illegal = time.time() - self._start, stream.illegal
        return summary

    @property
    def _deadline(self) -> float:
        overtime = self._plan.overtime if self._summary.tried < OPENING else 0
        return self._start + self._plan.seconds + overtime

    def _affordable(self, inputs: list[Input]) -> list[Input]:
        top, ceiling = self._summary.top, self._summary.ceiling
        return [
            one
            for one in inputs
            if one.size <= top and (ceiling == math.inf or one.highest < ceiling)
        ]

    def _is_over(self) -> bool:
        summary = self._summary
        is_past_max_size = self._plan.above > 0
        has_begun = (
            is_past_max_size
            or summary.tried + summary.dropped + summary.illegal_failures >= FIRST_FEW
        )
        is_late = has_begun and time.time() > self._deadline
        is_hopeless = summary.dropped > HOPELESS and summary.is_mostly_dropped
        is_hopeless |= summary.illegal_failures > HOPELESS and not summary.tried
        has_given_way = is_past_max_size and summary.has_slow_reference
        is_done = summary.ran_dry or summary.tried >= self._plan.cases or has_given_way
        return bool(summary.failure) or is_done or is_late or is_hopeless

    def _begin(self, inputs: list[Input]) -> Iterator[Trial]:
        summary, plan, elapsed = self._summary, self._plan, time.time() - self._start
        share = max(elapsed / plan.seconds, summary.tried / plan.cases)
        self._progress.busy(Activity.SEARCHING, share, inputs=summary.tried)
        pace = Pace.IN_TURN if plan.in_turn or elapsed < SPREAD_SECONDS else Pace.SPREAD
        wanted = inputs[: math.ceil(min(len(inputs), plan.cases - summary.tried))]
        return self._tester.each(wanted, self._deadline, pace)

    def _finish(self, inputs: list[Input], trials: Iterator[Trial]) -> bool:
        """Record the trials, and return whether all were tried.

        After a surprise, the rest go anew.
        """
        while True:
            done = 0
            for trial in trials:
                done += 1
                is_as_before = self._record(trial)
                if not is_as_before or (self._summary.tried == OPENING and self._plan.overtime):
                    break
            inputs = self._affordable(inputs[done:])
            if not inputs or self._is_over():
                return not inputs
            trials = self._begin(inputs)

    def _record(self, trial: Trial) -> bool:
        """Count a trial, and return whether the search can go on as before."""
        summary = self._summary
        if why := self._why_illegal(trial):
            summary.illegal_failures, summary.why_illegal = (
                summary.illegal_failures + 1,
                summary.why_illegal or why,
            )
            return True
        if trial.status in (Status.REFUSED, Status.UNANSWERED):
            return self._without_answer(trial)
        summary.tried += 1
        summary.largest = max(summary.largest, trial.input.size)
        self._first_answer = self._first_answer or trial.expected
        summary.answers_differ |= trial.expected != self._first_answer
        if trial.status in FAILURES:
            self._pursue(trial)
        elif trial.status is Status.UNSURE:
            self._unsure = min(self._unsure or trial, trial, key=lambda one: one.input.draws)
        return trial.status not in FAILURES

    def _why_illegal(self, trial: Trial) -> str:
        """Say why an input is not legal. Only one that may end up in the report is read back."""
        is_larger = self._unsure is not None and trial.input.draws >= self._unsure.input.draws
        if trial.status is Status.PASSED or (trial.status is Status.UNSURE and is_larger):
            return ""
        return self._spare.why_illegal(self._spare.case(trial.input.text or b"", trial.expected))

    def _without_answer(self, trial: Trial) -> bool:
        """Deal with a reference that gave no answer.

        Return whether the search can go on as before.
        """
        summary, size, is_late = self._summary, trial.input.size, trial.status is Status.UNANSWERED
        if self._plan.above and is_late:
            summary.stalled.append(size)
            return False
        if self._plan.above and not self._plan.is_draft:
            summary.complaint = trial.complaint
            return False
        if is_late and self._lowers_values(trial.input):
            return False
        if self._plan.is_draft:
            summary.dropped += 1
            summary.stalled += [size] if is_late else []
            return True
        if not is_late or size == 1:
            raise KitError(trial.complaint)
        # Each stall costs seconds, so step well back.
        summary.top, summary.is_capped = size - 1 if size <= 10 else size * 2 // 3, True
        return False

    def _lowers_values(self, late: Input) -> bool:
        """Cap the values if the same input with small ones gets an answer. Say if it did."""
        small = max(late.size, SMALL_DRAFTED_VALUES if self._plan.is_draft else SMALL_VALUES)
        if late.highest <= small or not self._probes:
            return False
        self._spare.ceiling = small + 1
        self._spare.send([Request(late.sequence, True, 2 * late.draws)], math.inf)
        inputs = [one for one in self._spare.receive() if one.text is not None]
        if all(trial.complaint for trial in self._tester.each(inputs, math.inf, Pace.IN_TURN)):
            self._probes -= 1
            return False
        self._summary.ceiling = self._source.ceiling = max(small, math.isqrt(late.highest)) + 1
        self._summary.is_capped = True
        return True

    def _pursue(self, suspect: Trial) -> None:
        if suspect.status is Status.TIMED_OUT:
            self._pursue_timeout(suspect)
        elif self._confirm(suspect):
            self._pursue_smaller(suspect)

    def _pursue_smaller(self, suspect: Trial) -> None:
        assert self._summary.failure
        self._progress.found(self._summary.failure)
        for attempt in range(1, SHRINK_ATTEMPTS + 1):
            smallest = self._shrink(suspect, self._plan.shrinking / attempt)
            # If the shrinker followed a false alarm, the tester has learnt from it: start again.
            if (
                smallest is suspect
                or self._confirm(smallest)
                or smallest.status is Status.TIMED_OUT
            ):
                return

    def _pursue_timeout(self, suspect: Trial) -> None:
        """Shrink a timeout before confirming it, since confirming takes the whole limit."""
        if self._tester.can_hurry:
            self._progress.stuck(suspect.input.text or b"")
        while self._tester.can_hurry:  # Each false alarm makes the tester more patient.
            smallest = self._shrink(suspect, TIMEOUT_SECONDS)
            if self._confirm(smallest) or smallest is suspect:
                return
            if smallest.status is not Status.TIMED_OUT:
                break
        self._confirm(suspect)

    def _shrink(self, best: Trial, seconds: float) -> Trial:
        self._spare.ceiling = self._summary.ceiling
        shrinker = Shrinker(self._spare, self._tester, self._summary.top, seconds)
        for step in shrinker.run(best):
            best = self._best = step
            self._progress.busy(Activity.SHRINKING, shrinker.share)
        self._best = None
        return best

    def _confirm(self, suspect: Trial) -> bool:
        """Check whether the judge would fail a suspect too.

        If so, it is the run's counterexample.
        """
        self._progress.busy(Activity.CONFIRMING, 1)
        result = self._tester.confirm(
            suspect, self._spare.case(suspect.input.text or b"", suspect.expected)
        )
        if isinstance(result, Trial):
            self._without_answer(result)
            return False
        if result.passed:
            self._tester.learn(suspect, result)
        elif result.failed or not (self._summary.failure and self._summary.failure.failed):
            self._summary.failure = result
        return not result.passed
