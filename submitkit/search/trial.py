"""Trying inputs fast: the solution in a worker, while other workers compute the slow answers."""

import time
from collections.abc import Iterator
from itertools import takewhile
from typing import Any, NamedTuple

from submitkit.errors import KitError
from submitkit.files import MB
from submitkit.run.checker import Reference
from submitkit.run.referee import Referee
from submitkit.run.worker import Worker
from submitkit.search.inputs import Made
from submitkit.verdict import Case, Result, Verdict

TIERS = "shared", "fork", "fresh"  # ways to host a solution, from the fastest to the most faithful
PATIENCE = 0.5  # a small input that takes longer is suspect, whatever the time limit
CHUNK_SECONDS = 0.05


class Outcome(NamedTuple):
    made: Made
    expected: bytes
    failed: bool = False  # only a suspicion, unless there is a `result`
    timed_out: bool = False
    result: Result | None = None  # from a fresh interpreter
    late: KitError | None = None  # the slow answer ran out of time, so nothing is known

    def case(self) -> Case:
        return Case("", self.made.input or b"", self.expected)


class Trial:
    def __init__(self, referee: Referee, reference: Reference) -> None:
        self.referee, self.reference = referee, reference
        self.limit = referee.problem.header.seconds
        self.patience = min(PATIENCE, self.limit)
        self._tier, self._chunk, self._is_first = 0, 1, True
        self._worker = self._host()

    def _host(self) -> Worker:
        fresh, problem = self.referee.fresh, self.referee.problem
        megabytes = problem.header.megabytes
        arguments = [*fresh.solution, str(megabytes * MB), TIERS[self._tier]]
        return Worker(fresh.interpreter, "host", arguments, megabytes, problem.root)

    def close(self) -> None:
        self._worker.close()

    def each(self, batch: list[Made], deadline: float) -> Iterator[Outcome]:
        """The outcomes in order, for as many as there is time."""
        start = 0
        while start < len(batch):
            chunk, tier, began = batch[start : start + self._chunk], self._tier, time.time()
            outcomes = self._try(chunk, deadline)
            pace = max(time.time() - began, 1e-6) / len(outcomes)
            most = max(self._chunk, 2 * len(outcomes))
            self._chunk = max(self.reference.cores, min(most, int(CHUNK_SECONDS / pace)))
            for outcome in outcomes:
                yield outcome
                start += 1
                if self._tier != tier:
                    break
            if time.time() > deadline:
                return

    def _try(self, chunk: list[Made], deadline: float) -> list[Outcome]:
        """Outcomes for the first of the chunk, one at least."""
        inputs = [made.input or b"" for made in chunk]
        # The first input gets a fresh interpreter too: a worker has more modules loaded.
        if self._is_first or TIERS[self._tier] == "fresh":
            self._is_first = False
            return [self._try_fresh(chunk[0], inputs[0])]
        self._worker.send("solve", inputs, deadline)
        self.reference.send(inputs, deadline)
        outputs, stopped = self._worker.receive(self.patience)
        answers, late = self.reference.receive()
        if stopped:
            outputs.append(None)
        known = list(takewhile(lambda row: row[2] is not None, zip(inputs, outputs, answers)))
        rows: list[Any] = [row for row in known if row[1] is not None]
        verdicts = (verdict is not Verdict.AC for verdict, _ in self.referee.compare(rows))
        outcomes = [
            Outcome(made, expected or b"", output is None or next(verdicts))
            for made, (_, output, expected) in zip(chunk, known)
        ]
        if stopped and stopped.kind == "late" and len(outcomes) == len(outputs):
            outcomes[-1] = outcomes[-1]._replace(timed_out=True)
        if len(outcomes) in late:
            outcomes.append(Outcome(chunk[len(outcomes)], b"", late=late[len(outcomes)]))
        return outcomes

    def _try_fresh(self, made: Made, given: bytes) -> Outcome:
        self.reference.send([given])
        [expected], late = self.reference.receive()
        if expected is None:
            return Outcome(made, b"", late=late[0])
        result = self.referee.run(Case("", given, expected))
        return Outcome(made, expected, not result.passed, result.verdict is Verdict.TLE, result)

    def confirm(self, suspect: Outcome) -> Outcome:
        """The outcome in a fresh interpreter. A false alarm makes later tries more careful."""
        result = suspect.result or self.referee.run(suspect.case())
        if result.passed:
            was_slow = self.patience < PATIENCE or result.run.seconds > self.patience / 4
            if suspect.timed_out and was_slow and self.patience < self.limit:
                self.patience = min(self.limit, max(PATIENCE, 4 * self.patience))
            elif self._tier + 1 < len(TIERS):
                self._tier += 1
                self._worker.close()
                self._worker = self._host() if TIERS[self._tier] != "fresh" else self._worker
        return suspect._replace(failed=not result.passed, result=result)
