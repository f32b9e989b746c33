"""Trying inputs for the search: the solution in hosts, while the reference finds the answers."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from submitkit.problem.case import Case, Judgement, Run, Verdict
from submitkit.process.pool import cores
from submitkit.process.worker import Stopped
from submitkit.run.chance import until_it_fails
from submitkit.run.hosting import Tier
from submitkit.run.hosts import Hosts
from submitkit.run.referee import Referee
from submitkit.run.reference import Expected
from submitkit.run.share import TimeShare
from submitkit.search.inputs import Input
from submitkit.search.trial import FAILURES, Pace, Status, Trial

PATIENCE = 2  # seconds; a small input that takes longer is suspect, whatever the time limit
HURRIED_PATIENCE = 0.06
# A drafted input may be one on which the reference never ends. Waiting in vain gets this share of
# the time; beyond it, the reference gets only so much more than it took on the samples.
STALL_SHARE, STALL_SECONDS = 0.4, 0.2
RETRY_SECONDS = 5  # for a failure that comes and goes to show in a fresh interpreter
CHUNK_SECONDS = 0.2  # long enough to repay a round trip, short enough to stop soon at a failure
BY_VERDICT = {Verdict.AC: Status.PASSED, Verdict.UNKNOWN: Status.UNSURE}
BY_STOP = {"fault": Status.FAILED, "died": Status.KILLED, "late": Status.TIMED_OUT}


class HostedTester:
    def __init__(self, referee: Referee, is_draft: bool, marks: Path | None) -> None:
        self._referee, self._reference = referee, referee.reference
        self.hosts = Hosts(referee.solution, marks)
        self.close, self._is_draft = self.hosts.close, is_draft
        self._stalls = TimeShare(STALL_SHARE)
        self._fresh_runs: dict[bytes | None, Run] = {}  # that failed: they need no confirming
        self.has_long_limit = referee.problem.seconds > PATIENCE
        self._patience, self._hurried_patience, self._chunk = PATIENCE, HURRIED_PATIENCE, 1

    def each(self, inputs: Sequence[Input], deadline: float, pace: Pace) -> Iterator[Trial]:
        first = inputs[: self._chunk]
        return self._trials(inputs, self._send(first, deadline, pace), deadline, pace)

    def _send(self, chunk: Sequence[Input], deadline: float, pace: Pace) -> Sequence[Input]:
        texts, self._sent = [one.text or b"" for one in chunk], time.time()
        soon = min(deadline, self._sent + 2 * CHUNK_SECONDS)
        if texts and self._is_draft:  # what the reference cannot take may hang the solution too
            self._reference.send(texts, soon)
        elif texts:
            self.hosts.send(texts, soon, pace is Pace.SPREAD)
            self._reference.send(texts, deadline)
        return chunk

    def _trials(
        self, inputs: Sequence[Input], chunk: Sequence[Input], deadline: float, pace: Pace
    ) -> Iterator[Trial]:
        done = 0
        while chunk:
            trials = self._receive(chunk, pace)
            affordable = int(len(trials) * CHUNK_SECONDS / max(time.time() - self._sent, 1e-6))
            self._chunk = max(cores(), min(affordable, max(self._chunk, 2 * len(trials))))
            done += len(trials)
            yield from trials
            rest = inputs[done : done + self._chunk] if time.time() < deadline else []
            chunk = self._send(rest, deadline, pace)

    def _receive(self, chunk: Sequence[Input], pace: Pace) -> list[Trial]:
        """Trials of the first of the chunk, one at least."""
        texts = [one.text or b"" for one in chunk]
        if self._is_draft:
            references = self._drafted_answers()
            answers = self._where_legal(texts, references, pace)
        else:
            references = self._reference.receive(self._reference.patience)
            answers = self.hosts.receive(self._wait(pace))
        rows = [
            (text, answer, expected)
            for text, answer, expected in zip(texts, answers, references)
            if not isinstance(answer, Stopped) and not isinstance(expected, Stopped)
        ]
        rulings, trials = iter(self._reference.compare(rows)), []
        for one, answer, expected in zip(chunk, answers, references):
            if isinstance(expected, Stopped):
                status, expected = self._excuse(expected, one), None
            elif isinstance(answer, Stopped):
                status = BY_STOP[answer.kind]
            else:
                status = BY_VERDICT.get(next(rulings).verdict, Status.FAILED)
            trials.append(Trial(one, expected, status))
            if status in FAILURES and self.hosts.fresh_run:
                self._fresh_runs[one.text] = self.hosts.fresh_run
        return trials

    def _drafted_answers(self) -> Sequence[Expected]:
        patience, is_patient = self._reference.patience, self._stalls.has_room()
        hurried = min(patience, STALL_SECONDS + 3 * self._reference.slowest)
        answers = self._reference.receive(patience if is_patient else hurried)
        if is_patient and any(isinstance(one, Stopped) and one.kind == "late" for one in answers):
            self._stalls.spend(patience)
        return answers

    def _where_legal(
        self, texts: list[bytes], references: Sequence[Expected], pace: Pace
    ) -> list[bytes | Stopped]:
        """The solution's answers, for the inputs that the reference could take."""
        legal = [text for text, one in zip(texts, references) if not isinstance(one, Stopped)]
        replies: list[bytes | Stopped] = []
        if legal:
            self.hosts.send(legal, time.time() + 2 * CHUNK_SECONDS, pace is Pace.SPREAD)
            replies = self.hosts.receive(self._wait(pace))[::-1]
        answers: list[bytes | Stopped] = []
        for one in references:
            if not (isinstance(one, Stopped) or replies):
                break
            answers.append(one if isinstance(one, Stopped) else replies.pop())
        return answers

    def _excuse(self, stopped: Stopped, one: Input) -> Status:
        """A reference may be too slow for large inputs, and a draft's may not be legal."""
        if self._is_draft:
            return Status.STALLED if stopped.kind == "late" else Status.DROPPED
        if stopped.kind != "late" or one.size == 1:
            raise self._reference.blame(stopped, one.text or b"")
        return Status.UNANSWERED

    def _wait(self, pace: Pace) -> float:
        patience = self._hurried_patience if pace is Pace.HURRIED else self._patience
        return min(
            self._referee.problem.seconds, max(patience, 2 * (self.hosts.start_seconds or 0))
        )

    def confirm(self, trial: Trial) -> Judgement | None:
        given = trial.input.text or b""
        expected = self._reference.confirm(given, trial.expected)
        if isinstance(expected, Stopped):
            self._excuse(expected, trial.input)
            return None
        case = Case("", given, expected)
        run = self._fresh_runs.pop(given, None) or self._referee.solution.run(given)
        judgement = self._referee.judge(case, run)
        is_surprise = judgement.passed and expected == trial.expected
        if is_surprise and trial.status in (Status.FAILED, Status.KILLED) and self._wavers(case):
            return until_it_fails(self._referee, judgement, RETRY_SECONDS)
        return judgement

    def _wavers(self, case: Case) -> bool:
        """Whether an input that has just failed in a host fails only by chance."""
        failures = {
            isinstance(answer, Stopped)
            or self._reference.refuses(case.input, answer, case.expected)
            for answer in self.hosts.repeat(case.input, self._wait(Pace.IN_TURN))
        }
        return False in failures and (True in failures or self.hosts.hosting.tier is Tier.FORK)

    def learn(self, false_alarm: Trial, judgement: Judgement) -> None:
        """If the solution is merely slow, wait longer; else it behaves differently when hosted."""
        timed_out = false_alarm.status is Status.TIMED_OUT
        if judgement.case.expected != false_alarm.expected:
            self._reference.slow_down()
        elif timed_out and self._hurried_patience < self._patience:
            self._hurried_patience = self._patience
        elif timed_out and 4 * judgement.run.seconds > self._patience:
            self._patience = self._hurried_patience = 4 * self._patience
        else:
            self.hosts.slow_down()
