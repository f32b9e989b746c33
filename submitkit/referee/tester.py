"""Trying inputs for the search: the reference finds the answers, and workers run the solution."""

import math
import time
from collections.abc import Iterator, Sequence

from submitkit.core.results import Case, Defect, Result, Run, Verdict
from submitkit.languages.workers import Reply, cores
from submitkit.process.work import TimeShare
from submitkit.process.worker import Halt, Stopped
from submitkit.referee.flaky import until_it_fails
from submitkit.referee.referee import Referee
from submitkit.referee.reference import Expected
from submitkit.referee.trust import despite_overflow
from submitkit.search.trials import FAILURES, Input, Pace, Status, Trial

TIMEOUT = 2  # seconds; a small input that takes longer is suspect, whatever the time limit
HURRIED_TIMEOUT, MOST_HURRIED = 0.06, 0.5
STALL_SECONDS = 0.2  # for a reference, past its time on the samples, once stalls have had a share
RETRY_SECONDS = 5  # for a failure that comes and goes to show in a fresh interpreter
CHECKED_SHARE = 0.1  # of the time goes to a checked build, where a reference judges the answers
CHUNK_SECONDS = 0.2  # long enough to repay a round trip, short enough to stop soon at a failure
BY_VERDICT = {Verdict.AC: Status.PASSED, Verdict.UNKNOWN: Status.UNSURE}
BY_HALT = {Halt.FAULT: Status.FAILED, Halt.LATE: Status.TIMED_OUT}


class QuickTester:
    def __init__(self, referee: Referee, stall_share: float) -> None:
        """Spend at most `stall_share` of the time on waiting out the reference's whole timeout."""
        self._referee, self._reference = referee, referee.reference
        self._workers, self._stalls = referee.solution.workers, TimeShare(stall_share)
        self._fresh_runs: dict[bytes | None, Run] = {}  # that failed: they need no confirming
        self._timeout: float = TIMEOUT
        self._hurried_timeout, self._chunk = HURRIED_TIMEOUT, 1
        self._checking = TimeShare(CHECKED_SHARE if self._reference.checks_answers else math.inf)
        self._objections: set[bytes] = set()  # the inputs on which only a checked build has failed
        self.harmless_defect: Defect | None = None  # Its run had the right answer all the same.

    @property
    def can_hurry(self) -> bool:
        longest = min(MOST_HURRIED, self._wait(Pace.IN_TURN))
        return self._workers.are_quick and self._wait(Pace.HURRIED) < longest

    def stop_waiting(self) -> None:
        """Give the reference hardly more time from now on than the samples have needed."""
        self._stalls = TimeShare(0)

    def stop_checking(self) -> None:
        """Try no more inputs in the solution's checked build."""
        self._checking = TimeShare(0)

    def each(self, inputs: Sequence[Input], deadline: float, pace: Pace) -> Iterator[Trial]:
        return self._trials(inputs, self._send(inputs[: self._chunk]), deadline, pace)

    def _send(self, chunk: Sequence[Input]) -> Sequence[Input]:
        """Ask the reference first, since what it cannot take may hang the solution too."""
        self._sent = time.time()
        if chunk:
            texts = [one.text or b"" for one in chunk]
            self._pending = self._reference.ask(texts, self._sent + 2 * CHUNK_SECONDS)
        return chunk

    def _trials(
        self, inputs: Sequence[Input], chunk: Sequence[Input], deadline: float, pace: Pace
    ) -> Iterator[Trial]:
        done = 0
        while chunk:
            trials = list(self._receive(chunk, pace))
            affordable = int(len(trials) * CHUNK_SECONDS / max(time.time() - self._sent, 1e-6))
            self._chunk = max(cores(), min(affordable, max(self._chunk, 2 * len(trials))))
            done += len(trials)
            yield from trials
            chunk = self._send(inputs[done : done + self._chunk] if time.time() < deadline else [])

    def _receive(self, chunk: Sequence[Input], pace: Pace) -> Iterator[Trial]:
        """Yield trials of the first inputs of the chunk, one at least."""
        pairs = list(zip(chunk, self._expected()))
        known = [(one.text or b"", right) for one, right in pairs if not isinstance(right, Stopped)]
        answers: list[bytes | Stopped] = []
        if known:
            soon = time.time() + 2 * CHUNK_SECONDS
            texts = [text for text, _ in known]
            pending = self._referee.solution.run_many(texts, soon, pace is Pace.SPREAD)
            answers = pending(self._wait(pace))
        rows = [
            (text, ours, right)
            for (text, right), ours in zip(known, answers)
            if not isinstance(ours, Stopped)
        ]
        objections = self._objections_to([(text, ours) for text, ours, _ in rows])
        diagnoses, replies = iter(self._reference.compare(rows)), iter(answers)
        for one, expected in pairs:
            if isinstance(expected, Stopped):
                yield self._unanswered(one, expected)
            elif (answer := next(replies, None)) is None:
                return
            else:
                if isinstance(answer, Stopped):
                    status = BY_HALT.get(answer.halt, Status.KILLED)
                else:
                    status = self._status(next(diagnoses).verdict, answer, expected)
                if status in FAILURES and self._workers.fresh_run:
                    self._fresh_runs[one.text] = self._workers.fresh_run
                if status is Status.PASSED and one.text in objections:
                    self._objections.add(one.text)
                    status = Status.FAILED
                yield Trial(one, expected, status)

    def _objections_to(self, answers: list[tuple[bytes, bytes]]) -> list[bytes]:
        """Try as many inputs in the solution's checked build as its share of the time allows."""
        began, left = time.time(), self._checking.left()
        if left <= 0:
            return []
        objections = self._referee.solution.objections(answers, began + left)
        self._checking.spend(time.time() - began)
        return objections

    def _status(self, verdict: Verdict, answer: bytes, expected: bytes | None) -> Status:
        if verdict is Verdict.WA and expected is not None and self._reference.may_overflow:
            verdict = despite_overflow(self._referee.checker, answer, expected)
        return BY_VERDICT.get(verdict, Status.FAILED)

    def _expected(self) -> Sequence[Expected]:
        timeout, is_patient = self._reference.timeout, self._stalls.has_room()
        hurried = min(timeout, STALL_SECONDS + 3 * self._reference.slowest)
        answers = self._pending(timeout if is_patient else hurried)
        if is_patient and any(
            isinstance(one, Stopped) and one.halt is Halt.LATE for one in answers
        ):
            self._stalls.spend(timeout)
        return answers

    def _unanswered(self, one: Input, stopped: Stopped) -> Trial:
        status = Status.UNANSWERED if stopped.halt is Halt.LATE else Status.REFUSED
        return Trial(one, None, status, str(self._reference.blame(stopped, one.text or b"")))

    def _wait(self, pace: Pace) -> float:
        timeout = self._hurried_timeout if pace is Pace.HURRIED else self._timeout
        return min(self._referee.problem.seconds, max(timeout, 2 * self._workers.start_seconds))

    def promising(self, inputs: Sequence[Input]) -> list[tuple[Input, bool]]:
        found = self._workers.promising_inputs()
        return [(one, found[one.text]) for one in inputs if one.text and one.text in found]

    def confirm(self, trial: Trial, case: Case) -> Result | Trial:
        given = case.input
        expected = self._reference.confirm(given, trial.expected)
        if isinstance(expected, Stopped):
            return self._unanswered(trial.input, expected)
        case = case._replace(expected=expected)
        run = self._fresh_runs.pop(given, None) or self._referee.solution.run(given)
        result = self._referee.judge(case, run)
        if result.is_wrong_answer and (why := self._reference.why_unsound(case)):
            return Trial(trial.input, None, Status.REFUSED, why)
        is_harmless = result.passed and given in self._objections
        if result.failed or is_harmless:
            self.stop_checking()  # More objections would only lead the shrinking astray.
        if is_harmless:
            self.harmless_defect = result.defect
            return result
        is_surprise = result.passed and expected == trial.expected
        if is_surprise and trial.status in (Status.FAILED, Status.KILLED) and self._is_flaky(case):
            return until_it_fails(self._referee, result, RETRY_SECONDS)
        return result

    def _is_flaky(self, case: Case) -> bool:
        def fails(reply: Reply) -> bool:
            return isinstance(reply, Stopped) or self._reference.refuses(
                case.input, reply, case.expected
            )

        return self._workers.is_flaky(case.input, fails, self._wait(Pace.IN_TURN))

    def learn(self, false_alarm: Trial, result: Result) -> None:
        """Wait longer if the solution is merely slow.

        Otherwise it behaves differently in a worker.
        """
        timed_out = false_alarm.status is Status.TIMED_OUT
        if false_alarm.input.text in self._objections:
            return
        if result.case.expected != false_alarm.expected:
            self._reference.isolate()
        elif timed_out and 4 * result.run.seconds > self._timeout:
            self._timeout = self._hurried_timeout = math.inf  # so, the whole limit
        elif timed_out and self.can_hurry:
            hurried = self._wait(Pace.HURRIED)
            is_the_machines = result.run.seconds < hurried  # Otherwise the solution is that slow.
            self._hurried_timeout = 4 * hurried if is_the_machines else self._timeout
        else:
            self._workers.isolate()
