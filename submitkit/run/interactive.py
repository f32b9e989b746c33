"""A solution that talks with the checker's `interact`, which decides the verdict of each run."""

import math
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from submitkit.core.results import Diagnosis, Run, Transcript, Verdict
from submitkit.files import MB
from submitkit.guest.launcher import LAST_WORD_SECONDS, OUTPUT_BYTES
from submitkit.guest.wire import DIALOGUE_LINES
from submitkit.process.jobs import Exit, Job, Launcher, Limit, require_unix
from submitkit.process.worker import Stopped, Worker
from submitkit.run.checker import Checker, blame
from submitkit.run.program import Conditions, Program
from submitkit.run.reference import Expected, Reference

# Opening a named pipe waits for the other end. Done by the job itself, it is under the launcher.
ON_PIPES = 'echo $$ >"$0/pid" && exec "$@" <"$0/to" >"$0/from"'
# The judge keeps the time, and asks a late solution where it is. If the launcher asked at the same
# moment, its signal would cut that answer short. So it steps in only so many seconds later.
BACKSTOP = LAST_WORD_SECONDS + 0.5
READS_ALL = re.compile(r"\bread(lines)?\(\)|(\*|\blist\()(open\(0|(sys\.)?stdin\b)")


class Outcome(NamedTuple):
    why: str  # the solution cut the dialogue short: see Over in guest/dialogue.py
    refusal: str  # why interact does not accept what it said
    has_ended: bool  # by itself
    is_mid_line: bool
    seconds: float
    lines: int
    last: list[bytes]


class Player(Program):
    """An input is the hidden data, and its answer is always empty."""

    can_be_hosted = False

    def __init__(self, checker: Checker, conditions: Conditions) -> None:
        require_unix(f"{checker.problem.source.name}: an interactive problem")
        super().__init__(checker.problem.source, checker.problem.style, conditions, checker.scratch)
        self._checker, self._is_shown = checker, False
        self._outcome: Outcome | None = None
        os.mkfifo(self.record / "to")
        os.mkfifo(self.record / "from")

    @cached_property
    def _judge(self) -> Worker:
        self._checker.require()
        return self._checker.spawn(module="interactor")

    def fresh_job(self, **options: Any) -> Job:
        """Showing prints would flush them, so it is the judge that shows the dialogue."""
        self._is_shown = options.pop("is_shown", False)
        return super().fresh_job(**options)

    def launch(self, job: Job, launcher: Launcher, tick: Callable[[], None]) -> Exit:
        self._outcome = None
        if not isinstance(job.stdin, Path):  # the keyboard: the user is the judge
            return super().launch(job, launcher, tick)
        given, judge = job.stdin.read_bytes(), self._judge
        judge.send("interact", [(given, str(self.record), job.seconds, self._is_shown)])

        def on_tick() -> None:
            tick()
            if judge.has_replied():  # a fault of its own must not leave the solution waiting
                self._outcome = self._hear(given)

        command = ["/bin/sh", "-c", ON_PIPES, str(self.record), *job.command]
        on_pipes = job._replace(command=command, counts_idle=False, seconds=job.seconds + BACKSTOP)
        ended = launcher.run(on_pipes, on_tick)
        outcome = self._outcome = self._outcome or self._hear(given)
        seconds = max(ended.seconds, outcome.seconds)
        is_late = seconds > job.seconds or outcome.why == "idle"  # so that its stack is read
        limit = ended.limit or (Limit.TIME if is_late else None)
        return ended._replace(limit=limit, seconds=seconds, has_read=True)

    def _hear(self, given: bytes) -> Outcome:
        [reply] = self._judge.receive(math.inf)
        if isinstance(reply, Stopped):
            raise blame(self._checker.name, "interact", reply, given)
        return Outcome(*reply)

    def read(self, ended: Exit) -> Run:
        run, outcome = super().read(ended), self._outcome
        if outcome is None:
            return run
        failure = self._diagnosis(run, outcome, is_stopped=ended.limit is not None)
        dialogue = Transcript(outcome.lines, outcome.last)
        return replace(run, answer=b"", failure=failure, dialogue=dialogue)

    def _diagnosis(self, run: Run, outcome: Outcome, is_stopped: bool) -> Diagnosis | None:
        if outcome.why == "idle":
            return Diagnosis(Verdict.ILE, f"both sides wait; {self._why_idle(run, outcome)}")
        if outcome.why == "output":
            return Diagnosis(
                Verdict.OLE, f"over {DIALOGUE_LINES:,} lines or {OUTPUT_BYTES // MB} MB"
            )
        if run.failure and (outcome.has_ended or is_stopped):  # else the judge has killed it
            return run.failure
        if outcome.why or outcome.refusal:
            cause = outcome.refusal or "it ended while interact was waiting for a line"
            return run.fault if run.fault and outcome.why else Diagnosis(Verdict.WA, cause)
        return None

    def _why_idle(self, run: Run, outcome: Outcome) -> str:
        lines = self.source.text.split("\n")
        if any(READS_ALL.search(lines[frame.line - 1]) for frame in run.stack[:1]):
            return "it reads all its input at once. Read a line at a time, and flush each question"
        if outcome.is_mid_line:
            return "its last line is not ended. Print a newline, then flush"
        return "it did not flush (print with flush=True), or expects a line that was not sent"


class Interaction(Reference):
    """There is nothing left to compare after a dialogue."""

    has_answers = True

    def __init__(self, checker: Checker) -> None:
        super().__init__(checker)
        self.text = checker.text

    def receive(self, timeout: float) -> Sequence[Expected]:
        return [b""] * self._count
