"""A program's answers to many inputs, fast. They are guesses until a fresh run confirms them."""

import contextlib
import re
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from submitkit.core.results import Run, Verdict
from submitkit.files import MB
from submitkit.process.pool import Pool
from submitkit.process.worker import Stopped, Worker
from submitkit.run.program import Program
from submitkit.run.tiers import APART, Hosting, Tier, choose_hosting, may_rebind

REPEATS, REPEAT_SECONDS = 1000, 2  # at most, to see whether an answer depends on chance


class HostPool:
    def __init__(self, program: Program, marks: Path | None = None) -> None:
        self.program, self.marks, self._pool = program, marks, Pool(self._spawn)
        self.hosting = Hosting(Tier.FRESH)
        if program.can_be_hosted:
            self.hosting = choose_hosting(program.source)
        self._may_rebind = may_rebind(program.source)
        # The first input gets a fresh interpreter, which shows how long the program takes to
        # start: some spend seconds on a table before they read anything.
        self.start_seconds: float | None = None
        self._fresh: bytes | None = None
        self.first: bytes | None = None
        self.fresh_run: Run | None = None  # if that is where the last answer came from

    def _spawn(self) -> Worker:
        program, conditions = self.program, self.program.conditions
        options: dict[str, Any] = {
            "imports": program.source.imports,
            "forks": self.hosting.tier is Tier.FORK,
            "uses_stdin": bool(re.search("stdin|input", program.source.text)),
            "may_rebind": self._may_rebind,
            "limits": (conditions.seconds, conditions.megabytes * MB),
        }
        return Worker(lambda wire: program.job("host", self.marks, descriptors=wire, **options))

    def send(self, inputs: Sequence[bytes], deadline: float, spread: bool) -> None:
        is_fresh = self.start_seconds is None or self.hosting.tier is Tier.FRESH
        self._fresh = inputs[0] if is_fresh else None
        if self.hosting.tier is not Tier.FRESH:
            self._pool.start(1)  # while the fresh run is under way
        if not is_fresh:
            self._pool.send("answer", inputs, deadline, spread)

    def receive(self, timeout: float) -> list[bytes | Stopped]:
        self.fresh_run = None
        if self._fresh is None:
            return self._pool.receive(timeout)
        run = self.fresh_run = self.program.run(self._fresh)
        self.first = self._fresh if self.first is None else self.first
        self.start_seconds = self.start_seconds or (0 if run.failure else run.seconds)
        return [Stopped.of("", run.fault.verdict is Verdict.TLE) if run.fault else run.answer]

    def repeat(self, given: bytes, timeout: float) -> set[bytes | Stopped]:
        """Its answers in many forked copies. They all start alike, so only chance parts them."""
        with contextlib.closing(HostPool(self.program)) as forks:
            forks.hosting, forks.start_seconds = Hosting(Tier.FORK), 0
            forks.send([given] * REPEATS, time.time() + REPEAT_SECONDS, spread=True)
            return set(forks.receive(timeout))

    def slow_down(self) -> None:
        """After an answer that a fresh run did not give."""
        if self.hosting.tier is not Tier.FRESH:
            tier = APART if self.hosting.tier is Tier.SHARED else Tier.FRESH
            self.hosting = Hosting(tier, "a faster way gave a false alarm")
            self.close()

    def close(self) -> None:
        self._pool.close()
