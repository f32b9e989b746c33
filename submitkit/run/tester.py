"""Trying inputs for the search: the solution in hosts, while the reference finds the answers."""

import time
from collections.abc import Iterator, Sequence

from submitkit.problem.case import Case, Judgement, Verdict
from submitkit.process.pool import cores
from submitkit.process.worker import Stopped
from submitkit.run.hosts import Hosts
from submitkit.run.referee import Referee
from submitkit.search.inputs import Input
from submitkit.search.trial import Pace, Status, Trial

PATIENCE = 2  # seconds; a small input that takes longer is suspect, whatever the time limit
HURRIED_PATIENCE = 0.06
CHUNK_SECONDS = 0.1  # long enough to repay a round trip, short enough to stop soon at a failure
BY_VERDICT = {Verdict.AC: Status.PASSED, Verdict.UNKNOWN: Status.UNSURE}
BY_STOP = {"fault": Status.FAILED, "died": Status.KILLED, "late": Status.TIMED_OUT}


class HostedTester:
    def __init__(self, referee: Referee) -> None:
        self._referee, self._reference = referee, referee.reference
        self.hosts = Hosts(referee.solution)
        self.has_long_limit = referee.problem.seconds > PATIENCE
        self._patience, self._hurried_patience, self._chunk = PATIENCE, HURRIED_PATIENCE, 1

    def each(self, inputs: Sequence[Input], deadline: float, pace: Pace) -> Iterator[Trial]:
        done = 0
        while done < len(inputs) and (not done or time.time() < deadline):
            began = time.time()
            trials = self._try(inputs[done : done + self._chunk], deadline, pace)
            affordable = int(len(trials) * CHUNK_SECONDS / max(time.time() - began, 1e-6))
            self._chunk = max(cores(), min(affordable, max(self._chunk, 2 * len(trials))))
            done += len(trials)
            yield from trials

    def _try(self, chunk: Sequence[Input], deadline: float, pace: Pace) -> list[Trial]:
        """Trials of the first of the chunk, one at least."""
        texts = [one.text or b"" for one in chunk]
        self.hosts.send(texts, min(deadline, time.time() + 3 * CHUNK_SECONDS), pace is Pace.SPREAD)
        self._reference.send(texts, deadline)
        references = self._reference.receive()
        answers = self.hosts.receive(self._wait(pace))
        rows = [
            (text, answer, expected)
            for text, answer, expected in zip(texts, answers, references)
            if not isinstance(answer, Stopped) and not isinstance(expected, Stopped)
        ]
        rulings, trials = iter(self._reference.compare(rows)), []
        for one, answer, expected in zip(chunk, answers, references):
            if isinstance(expected, Stopped):
                self._excuse(expected, one)
                status, expected = Status.UNANSWERED, None
            elif isinstance(answer, Stopped):
                status = BY_STOP[answer.kind]
            else:
                status = BY_VERDICT.get(next(rulings).verdict, Status.FAILED)
            trials.append(Trial(one, expected, status))
        return trials

    def _excuse(self, stopped: Stopped, one: Input) -> None:
        """A reference may be too slow for large inputs; anything else is its fault."""
        if stopped.kind != "late" or one.size == 1:
            raise self._reference.blame(stopped, one.text or b"")

    def _wait(self, pace: Pace) -> float:
        patience = self._hurried_patience if pace is Pace.HURRIED else self._patience
        return min(
            self._referee.problem.seconds, max(patience, 2 * (self.hosts.start_seconds or 0))
        )

    def confirm(self, trial: Trial) -> Judgement:
        given = trial.input.text or b""
        expected = self._reference.confirm(given, trial.expected)
        return self._referee.run(Case("", given, expected))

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
