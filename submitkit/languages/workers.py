"""Long-lived processes that answer many inputs quickly, on several cores."""

import os
from collections.abc import Callable, Sequence
from itertools import chain, takewhile, zip_longest
from typing import NamedTuple

from submitkit.core.results import Run, Verdict
from submitkit.files import MB
from submitkit.process.worker import Stopped, Worker

MOST_WORKERS = 4  # since each may fill its limit of memory
Reply = bytes | Stopped
# Given the seconds that one input may take, it returns replies to the first inputs, one at least.
Pending = Callable[[float], list[Reply]]


class Measured(NamedTuple):
    answer: bytes
    seconds: float
    megabytes: float  # 0 if the worker cannot tell


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


class Workers:
    """A pool of workers that answer as a fresh process would. A language may have riskier ones."""

    start_seconds = 0.0  # that the program takes before it reads anything
    fresh_run: Run | None = None  # It is set if the last reply came from one.

    def __init__(
        self, spawn: Callable[[], Worker], answer_in: Callable[[bytes], Reply] = bytes
    ) -> None:
        self._spawn, self._answer_in = spawn, answer_in
        self._workers: list[Worker] = []

    @property
    def are_exact(self) -> bool:
        """Check that no answer can differ from a fresh run's through the workers' own doing."""
        return True

    @property
    def are_quick(self) -> bool:
        """Check whether an input is spared the wait for a whole fresh run."""
        return True

    @property
    def why_slow(self) -> str:
        """Tell the user why no quicker way is in use, if there is one."""
        return ""

    def start(self, count: int) -> None:
        self._workers += [self._spawn() for _ in range(count - len(self._workers))]

    def run_many(self, inputs: Sequence[bytes], deadline: float, spread: bool = True) -> Pending:
        """Deal the inputs out like cards; without `spread`, all to one worker."""
        count = min(cores(), MOST_WORKERS, len(inputs)) if spread else 1
        self.start(count)
        busy = self._workers[:count]
        for first, worker in enumerate(busy):
            worker.send("answer", inputs[first::count], deadline)

        def receive(timeout: float) -> list[Reply]:
            hands = [worker.receive(timeout) for worker in busy]
            in_order = chain.from_iterable(zip_longest(*hands))
            replies = takewhile(lambda reply: reply is not None, in_order)
            return [self._answer_in(one) if type(one) is bytes else one for one in replies]

        return receive

    def measure(self, given: bytes, timeout: float) -> Measured | Stopped:
        """Answer one input, and say what that has cost."""
        self.start(1)
        self._workers[0].send("measure", [given])
        [reply] = self._workers[0].receive(timeout + 2 * self.start_seconds)
        if isinstance(reply, Stopped):
            return reply
        printed, seconds, memory = reply
        answer = self._answer_in(printed)
        return answer if isinstance(answer, Stopped) else Measured(answer, seconds, memory / MB)

    def isolate(self) -> None:
        """Keep the inputs further apart, after an answer that a fresh run did not give."""

    def is_flaky(self, given: bytes, fails: Callable[[Reply], bool], timeout: float) -> bool:
        """Check whether chance is why an input has failed here and passed in a fresh run."""
        return True

    def promising_inputs(self) -> dict[bytes, bool]:
        """Return, once, the inputs that have reached a rare line or come near an unreached one.

        Each has True if it has gone further than the inputs before it.
        """
        return {}

    def unreached_lines(self) -> list[int]:
        """Return the lines of the source that no input has reached, if that is known."""
        return []

    def close(self) -> None:
        while self._workers:
            self._workers.pop().close()


def reply_of(run: Run) -> Reply:
    return Stopped.of("", run.fault.verdict is Verdict.TLE) if run.fault else run.answer


class FreshRuns(Workers):
    """No workers at all, for a program that needs a whole run for each input."""

    def __init__(self, run: Callable[[bytes], Run]) -> None:
        self._run, self._workers = run, []

    @property
    def are_quick(self) -> bool:
        return False

    def run_many(self, inputs: Sequence[bytes], deadline: float, spread: bool = True) -> Pending:
        def receive(_: float) -> list[Reply]:
            self.fresh_run = self._run(inputs[0])
            return [reply_of(self.fresh_run)]

        return receive

    def start(self, count: int) -> None:
        """Do nothing, since there is nothing to start."""

    def measure(self, given: bytes, timeout: float) -> Measured | Stopped:
        run = self._run(given)
        reply = reply_of(run)
        return reply if isinstance(reply, Stopped) else Measured(reply, run.seconds, run.megabytes)
