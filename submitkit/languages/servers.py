"""Many inputs in one long-lived virtual machine, which loads the program anew for each."""

import time
from collections.abc import Callable

from submitkit.languages.workers import Reply, Workers
from submitkit.process.jobs import Job
from submitkit.process.worker import Worker, helper
from submitkit.translation import tr

REPEATS, REPEAT_SECONDS = 300, 2  # at most, to see whether an answer depends on chance


class Servers(Workers):
    """A pool of such machines (see relay.py). After a false alarm, each input gets a process."""

    start_seconds = 0.05  # The first input has to wait for the library's own code to load.

    def __init__(
        self,
        job: Job,
        fresh: list[str],
        answer_in: Callable[[bytes], Reply],
        may_be_random: bool,
        why_unserved: str,
    ) -> None:
        """`job` is that of a machine, and `fresh` is the command for one input."""
        super().__init__(self._new_worker, answer_in)
        self._job, self._fresh, self._may_be_random = job, fresh, may_be_random
        self._why = why_unserved

    def _new_worker(self) -> Worker:
        if self._why:
            return helper("languages.command", self._job, command=self._fresh)
        return helper("languages.relay", self._job, command=self._job.command)

    @property
    def are_exact(self) -> bool:
        return not self.are_quick

    @property
    def are_quick(self) -> bool:
        return not self._why

    @property
    def why_slow(self) -> str:
        return self._why and tr(
            "each input gets a new process, which is slower: {why}", why=self._why
        )

    def isolate(self) -> None:
        self._why = self._why or tr("a faster way gave a false alarm")
        self.close()

    def is_flaky(self, given: bytes, fails: Callable[[Reply], bool], timeout: float) -> bool:
        if not self.are_quick:
            return True
        pending = self.run_many([given] * REPEATS, time.time() + REPEAT_SECONDS, spread=False)
        failures = set(map(fails, set(pending(timeout))))
        return False in failures and (True in failures or self._may_be_random)
