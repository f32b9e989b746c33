"""Trying inputs fast: the solution in a worker, while other workers compute the slow answers."""

import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from submitkit.errors import KitError
from submitkit.files import MB
from submitkit.problem.verdict import Case, Result, Verdict
from submitkit.process.pool import Pool, cores
from submitkit.process.worker import Worker
from submitkit.run.checker import Reference
from submitkit.run.referee import Referee
from submitkit.search.inputs import Made

TIERS = "shared", "fork", "fresh"  # ways to host a solution, from the fastest to the most faithful
PATIENCE = 2  # seconds; a small input that takes longer is suspect, whatever the time limit
HURRIED = 0.06  # while shrinking a timeout: most never end, so a short wait tells as much
CHUNK_SECONDS = 0.1


class Outcome(NamedTuple):
    made: Made
    expected: bytes
    failed: bool = False  # only a suspicion, unless there is a `result`
    timed_out: bool = False
    tier: int = 0
    is_dear: bool = False  # it cost a worker its life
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
        self._hosts, self._usual = Pool(), 0.0
        self.use_hosts(1)

    def use_hosts(self, count: int) -> None:
        """Have this many workers for the solution."""
        fresh, problem = self.referee.fresh, self.referee.problem
        megabytes = problem.header.megabytes
        arguments = [*fresh.solution, str(self.limit), str(megabytes * MB), TIERS[self._tier]]
        self._hosts.resize(count)
        while len(self._hosts.workers) < count and TIERS[self._tier] != "fresh":
            host = Worker(fresh.interpreter, "host", arguments, megabytes, problem.root)
            self._hosts.workers.append(host)

    def close(self) -> None:
        self.use_hosts(0)

    def each(
        self, batch: list[Made], deadline: float, meanwhile: Callable[[], None] = lambda: None
    ) -> Iterator[Outcome]:
        """The outcomes in order, for as many as there is time. `meanwhile` fills the waits."""
        start = 0
        while start < len(batch):
            chunk, tier, began = batch[start : start + self._chunk], self._tier, time.time()
            outcomes = self._try(chunk, deadline, meanwhile)
            pace = max(time.time() - began, 1e-6) / len(outcomes)
            most = max(self._chunk, 2 * len(outcomes))
            self._chunk = max(cores(), min(most, int(CHUNK_SECONDS / pace)))
            for outcome in outcomes:
                yield outcome
                start += 1
                if self._tier != tier:
                    break
            if time.time() > deadline:
                return

    def _try(
        self, chunk: list[Made], deadline: float, meanwhile: Callable[[], None]
    ) -> list[Outcome]:
        """Outcomes for the first of the chunk, one at least."""
        inputs = [made.input or b"" for made in chunk]
        # The first input gets a fresh interpreter too: a worker has more modules loaded.
        if self._is_first or TIERS[self._tier] == "fresh":
            self._is_first = False
            return [self._try_fresh(chunk[0], inputs[0])]
        self._hosts.send("solve", inputs, min(deadline, time.time() + 3 * CHUNK_SECONDS))
        self.reference.send(inputs, deadline)
        meanwhile()
        answers, late = self.reference.receive()
        outputs, stopped = self._hosts.receive(self.patience)
        if stopped:
            outputs.append(None)
        rows = [row for row in zip(inputs, outputs, answers) if row[1] is not None]
        failures = (verdict is not Verdict.AC for verdict, _ in self.referee.compare(rows))
        outcomes = [
            Outcome(made, expected, output is None or next(failures), False, self._tier)
            for made, output, expected in zip(chunk, outputs, answers)
        ]
        if stopped and len(outcomes) == len(outputs):
            outcomes[-1] = outcomes[-1]._replace(timed_out=stopped.kind == "late", is_dear=True)
        if late and len(outcomes) == len(answers):
            outcomes.append(Outcome(chunk[len(answers)], b"", late=late))
        return outcomes

    def _try_fresh(self, made: Made, given: bytes) -> Outcome:
        self.reference.send([given])
        answers, late = self.reference.receive()
        if late:
            return Outcome(made, b"", late=late)
        result = self.referee.run(Case("", given, answers[0]))
        if result.passed:  # some solutions spend long on a table before they read anything
            self._usual = result.run.seconds
            self.patience = min(self.limit, max(self.patience, 2 * self._usual))
        timed_out = result.verdict is Verdict.TLE
        return Outcome(
            made, answers[0], not result.passed, timed_out, self._tier, timed_out, result
        )

    def hurry(self) -> None:
        self.patience = min(self.patience, max(HURRIED, 2 * self._usual))

    def confirm(self, suspect: Outcome) -> Outcome:
        """The outcome in a fresh interpreter. A false alarm makes later tries more careful."""
        result = suspect.result or self.referee.run(suspect.case())
        if result.passed:
            was_slow = self.patience < PATIENCE or result.run.seconds > self.patience / 4
            if suspect.timed_out and was_slow and self.patience < self.limit:
                self.patience = min(self.limit, max(PATIENCE, 4 * self.patience))
            elif suspect.tier == self._tier < len(TIERS) - 1:
                self._tier += 1
                self.use_hosts(0)
                self.use_hosts(1)
        return suspect._replace(failed=not result.passed, result=result)
