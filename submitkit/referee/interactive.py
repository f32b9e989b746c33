"""A solution that talks with the checker's `interact`, which decides the verdict of each run."""

import math
import os
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from submitkit.core.notes import Note, Reason, note
from submitkit.core.results import Diagnosis, Run, Transcript, Verdict
from submitkit.files import MB
from submitkit.languages.program import Tick
from submitkit.process import kit
from submitkit.process.jobs import Exit, Job, Launcher, Limit
from submitkit.process.launcher import LAST_WORD_SECONDS, OUTPUT_BYTES
from submitkit.process.wire import DIALOGUE_LINES
from submitkit.process.worker import Stopped, Worker
from submitkit.referee.checker import Checker, blame
from submitkit.translation import tr

# Opening a named pipe waits for the other end. Done by the job itself, it is under the launcher.
ON_PIPES = 'echo $$ >"$0/pid" && exec "$@" <"$0/to" >"$0/from"'
# The judge keeps the time, and asks a late solution where it is. If the launcher asked at the same
# moment, its signal would cut that answer short. So it steps in only so many seconds later.
BACKSTOP = LAST_WORD_SECONDS + 0.5


class DialogueEnd(NamedTuple):
    why: str  # the solution cut the dialogue short: see Over in process/posix/dialogue.py
    refusal: str  # why interact does not accept what it said
    has_ended: bool  # by itself
    is_mid_line: bool
    seconds: float
    lines: int
    last: list[bytes]


class CheckerInteractor:
    """The judge of a dialogue. An input is its hidden data, and every answer is empty."""

    def __init__(self, checker: Checker, record: Path) -> None:
        kit.require_unix(f"{checker.problem.source.name}: {tr('an interactive problem')}")
        self._checker, self._record = checker, record
        self._outcome: DialogueEnd | None = None
        os.mkfifo(record / "to")
        os.mkfifo(record / "from")

    @cached_property
    def _judge(self) -> Worker:
        self._checker.require()
        return self._checker.spawn_as("interactor", {})

    def launch(self, job: Job, launcher: Launcher, tick: Tick, is_shown: bool) -> Exit:
        self._outcome = None
        if not isinstance(job.stdin, Path):  # It is the keyboard, so the user is the judge.
            return launcher.run(job, tick)
        given, judge = job.stdin.read_bytes(), self._judge
        judge.send("interact", [(given, str(self._record), job.seconds, is_shown)])

        def on_tick() -> None:
            tick()
            if judge.has_replied():  # A fault of its own must not leave the solution waiting.
                self._outcome = self._receive(given)

        command = ["/bin/sh", "-c", ON_PIPES, str(self._record), *job.command]
        on_pipes = job._replace(command=command, counts_idle=False, seconds=job.seconds + BACKSTOP)
        ended = launcher.run(on_pipes, on_tick)
        outcome = self._outcome = self._outcome or self._receive(given)
        seconds = max(ended.seconds, outcome.seconds)
        is_late = seconds > job.seconds or outcome.why == "idle"  # so that its stack is read
        limit = ended.limit or (Limit.TIME if is_late else None)
        return ended._replace(limit=limit, seconds=seconds, has_read=True)

    def _receive(self, given: bytes) -> DialogueEnd:
        [reply] = self._judge.receive(math.inf)
        if isinstance(reply, Stopped):
            raise blame(self._checker.name, "interact", reply, given)
        return DialogueEnd(*reply)

    def judged(self, run: Run, ended: Exit) -> Run:
        outcome = self._outcome
        if outcome is None:
            return run
        failure = self._diagnosis(run, outcome, is_stopped=ended.limit is not None)
        dialogue = Transcript(outcome.lines, outcome.last)
        return replace(run, answer=b"", failure=failure, dialogue=dialogue)

    def _diagnosis(self, run: Run, outcome: DialogueEnd, is_stopped: bool) -> Diagnosis | None:
        if outcome.why == "idle":
            return Diagnosis(Verdict.ILE, self._why_idle(run, outcome))
        if outcome.why == "output":
            limits = {"lines": DIALOGUE_LINES, "megabytes": OUTPUT_BYTES // MB}
            return Diagnosis(Verdict.OLE, Note(Reason.DIALOGUE_TOO_LONG, limits))
        if run.failure and (outcome.has_ended or is_stopped):  # Otherwise the judge has killed it.
            return run.failure
        if outcome.why or outcome.refusal:
            cause = outcome.refusal or note(Reason.ENDED_MID_DIALOGUE)
            return run.fault if run.fault and outcome.why else Diagnosis(Verdict.WA, cause)
        return None

    def _why_idle(self, run: Run, outcome: DialogueEnd) -> Note:
        source = self._checker.problem.source
        if any(source.reads_all_input(frame.line) for frame in run.stack[:1]):
            return note(Reason.WAITS_FOR_ALL_INPUT)
        if outcome.is_mid_line:
            return note(Reason.WAITS_MID_LINE)
        return note(Reason.WAITS_UNFLUSHED, how=tr(source.how_to_flush))
