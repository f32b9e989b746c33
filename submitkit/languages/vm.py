"""A program in a virtual machine, which is Java's or Node's.

Each of those languages has a guest/ folder, whose code starts the program. It leaves these notes
on a fresh run in the record:

    crash         an exception that nothing caught, on the first line, and then its stack
    samples       where the program was, if that was asked for
    returned      a function's result, as the language writes it, if no judge would take it
    misfit        why the arguments do not fit the function, in words that `_misfit` knows
    call_seconds  the time of the call alone
"""

import math
import os
import re
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from submitkit.cache import Entry
from submitkit.core.notes import Advice
from submitkit.core.results import Case, Crash, Diagnosis, Frame, Result, Run, Verdict
from submitkit.errors import CompileError, KitError
from submitkit.judges.judge import VirtualMachine
from submitkit.languages.braces import BracedSolution, lines_with
from submitkit.languages.language import (
    HELPER_STACK_MEGABYTES,
    Role,
    Task,
    does_not_compile,
    with_plain_spaces,
)
from submitkit.languages.program import (
    USUAL,
    Program,
    RunOptions,
    never_returned,
    not_json,
    slow_calls,
    with_file_blamed,
    wrong_argument_count,
)
from submitkit.languages.servers import Servers
from submitkit.languages.workers import Workers
from submitkit.process.jobs import Exit, Job, Limit
from submitkit.translation import tr, tr_count

NOTES = "crash", "samples", "returned", "misfit", "call_seconds"
# A run starts with a modest stack, and gets the judge's if it overflows that. A huge one takes
# seconds and gigabytes to overflow, and so would not show where a recursion never ends.
MODEST_STACK_MEGABYTES = 16
USUAL_STACK_MEGABYTES, AMPLE_STACK_MEGABYTES = 1, 64  # These two serve if the judge's is not known.
# The launcher stops a run only so far past the limit, since it counts the machine's own memory too.
SPARE_MEGABYTES = 128
SERVER_MEGABYTES = 256  # more, for the relay and for what is left of earlier inputs
KEPT = 200  # entries of the cache


class Launch(NamedTuple):
    """What one start of the virtual machine is for."""

    stack_megabytes: float
    record: str = ""  # Without one, an exception goes to standard error.
    profiles: bool = False
    serves: bool = False  # See relay.py.
    generates: bool = False  # So a request is its argument, and not its input.
    is_idle: bool = False  # It runs nothing of the user's.


def version_of(program: str, option: str) -> str:
    """Return what a program says of its version, or nothing if it cannot be run."""
    try:
        said = subprocess.run([program, option], input=b"", capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return ""
    return (said.stdout + said.stderr).decode(errors="replace").strip()


class VmProgram(Program, ABC):
    is_compiled = True
    env: Mapping[str, str | None]
    cure_for_prints: str  # It goes through `tr` when it is shown.
    # These are patterns. The last is for the source's code, and the others are for a note.
    frame: str  # with the groups `line` and `function`, if it is in the source
    too_deep: str
    out_of_memory: str
    missing_file: str
    opens_a_file: str

    def __init__(
        self, task: Task, source: BracedSolution, facts: VirtualMachine, title: str
    ) -> None:
        """`facts` are the judge's. A reference or a generator is spared those that restrict it."""
        super().__init__(task, [], title)
        self.source, self.text, self.facts = source, source.text, facts
        self.is_called = task.style.is_called
        if task.role is not Role.SOLUTION:
            self.text = with_plain_spaces(source.text)
            self.facts = VirtualMachine(
                stack_megabytes=HELPER_STACK_MEGABYTES,
                options=facts.options,
                libraries=facts.libraries,
                takes_any_class=True,
            )
            self.is_called &= task.role is Role.REFERENCE and source.defines_solution
        self.why_unserved = ""  # why each input needs a process of its own, if it does
        self.whole_stack = self.facts.stack_megabytes or AMPLE_STACK_MEGABYTES
        self._first_stack = min(
            self.facts.stack_megabytes or USUAL_STACK_MEGABYTES, MODEST_STACK_MEGABYTES
        )
        self._overflow: list[Frame] = []  # of the run before, if this one is its retry
        self._has_overflowed = False

    @abstractmethod
    def prepare(self) -> None:
        """Make it ready for `command_for`, or raise a CompileError."""

    @abstractmethod
    def command_for(self, launch: Launch) -> list[str]: ...

    def ready(self) -> Program:
        """Return this program, which is compiled at once unless it is the solution."""
        try:
            if self.task.role is not Role.SOLUTION:
                self.compile()
        except CompileError as error:
            raise does_not_compile(self.source.name, error.said + error.hints) from None
        return self

    def compile(self, is_checked: bool = True) -> Iterator[Advice]:
        self.prepare()
        self.command = self.command_for(Launch(self.whole_stack))
        self._idle_megabytes = self._measure_idle()
        return iter(())

    def _measure_idle(self) -> float:
        """Return the memory that the machine takes by itself. That also shows that it starts."""
        command = self.command_for(Launch(self._first_stack, is_idle=True))
        entry = Entry("machines", self.title, command)
        if (megabytes := entry.recall()) is None:
            job = self.job()._replace(command=command, megabytes=math.inf, seconds=math.inf)
            ended = self.launcher.run(job._replace(stdin=Path(os.devnull)))
            if ended.status:
                said = (self.take("err") or "").strip()
                raise KitError(
                    tr(
                        "{program} does not start, so there is no verdict: {said:.300}",
                        program=command[0],
                        said=said,
                    )
                )
            entry.remember(megabytes := ended.megabytes, command[:1], KEPT)
        return float(megabytes)

    def _job_for(self, launch: Launch) -> Job:
        megabytes = self.task.megabytes + SPARE_MEGABYTES
        job = Job(self.command_for(launch), self.record, megabytes, is_isolated=True)
        return job._replace(env=self.env)

    def job(self, options: RunOptions = USUAL) -> Job:
        self._overflow = self.frames_in(self.note("crash")) if options.is_retry else []
        self._has_overflowed |= options.is_retry
        for name in NOTES:
            (self.record / name).unlink(missing_ok=True)
        is_whole = options.is_retry or options.is_bare or options.profiles
        stack = self.whole_stack if is_whole else self._first_stack
        launch = Launch(stack, "" if options.is_bare else str(self.record), options.profiles)
        return self._job_for(launch)._replace(seconds=self.task.seconds, record=self.record)

    def _server_job(self) -> Job:
        stack = min(self.whole_stack, MODEST_STACK_MEGABYTES)
        job = self._job_for(Launch(stack, serves=True, generates=self.task.role is Role.GENERATOR))
        return job._replace(megabytes=job.megabytes + SERVER_MEGABYTES)

    def as_generator(self) -> dict[str, object]:
        server = [] if self.why_unserved else self._server_job().command
        return {**super().as_generator(), "server": server}

    def _new_workers(self) -> Workers:
        job, is_random = self._server_job(), self.source.may_be_random
        return Servers(job, self.command, self._answer_in, is_random, self.why_unserved)

    def note(self, name: str) -> str:
        path = self.record / name
        return path.read_text("utf-8", "replace") if path.exists() else ""

    def frames_in(self, stack: str) -> list[Frame]:
        found = re.finditer(self.frame, stack)
        return [Frame(int(one["line"]), one["function"]) for one in found]

    def lacked_stack(self, ended: Exit) -> bool:
        has_more = self._first_stack < self.whole_stack
        return has_more and re.match(self.too_deep, self.note("crash")) is not None

    def megabytes_of(self, ended: Exit) -> float:
        """Return a run's memory as the judge counts it."""
        if not self.facts.idle_megabytes:
            return ended.megabytes
        return max(0, ended.megabytes - self._idle_megabytes) + self.facts.idle_megabytes

    def _completed(self, run: Run, ended: Exit) -> Run:
        run = replace(run, call_seconds=float(self.note("call_seconds") or 0))
        run = self._with_crash(replace(run, megabytes=self.megabytes_of(ended)), ended)
        if run.megabytes > self.task.megabytes and not (run.crash or ended.limit):
            run = replace(run, failure=self.failure_of(ended._replace(limit=Limit.MEMORY)))
        if self._overflow and run.failure and not run.crash:
            cause = tr(
                "{cause}, after a very deep recursion; check that the recursion ends, or make it"
                " a loop",
                cause=run.failure.cause,
            )
            return replace(run, failure=run.failure._replace(cause=cause), stack=self._overflow)
        if misfit := self.note("misfit"):
            return replace(run, failure=_misfit(misfit))
        if self.is_called and not run.failure:
            if returned := self.note("returned"):
                return replace(run, failure=not_json(), returned=returned)
            if not run.answer:
                return replace(run, failure=never_returned())
        return self.with_overhead(super()._completed(run, ended), ended, self.facts.write_seconds)

    def _with_crash(self, run: Run, ended: Exit) -> Run:
        exception, _, stack = self.note("crash").partition("\n")
        if ended.status and re.search(self.out_of_memory, exception + run.prints):
            run = replace(run, stack=self.frames_in(stack))
            return replace(run, failure=self.failure_of(ended._replace(limit=Limit.MEMORY)))
        if ended.limit or not exception:
            return run
        is_too_deep = re.match(self.too_deep, exception) is not None
        crash = Crash(is_in_thread=not ended.status, is_too_deep=is_too_deep)
        run = replace(run, crash=crash, stack=self.frames_in(stack))
        if crash.is_in_thread:
            return replace(run, prints=f"{run.prints}{exception}\n")
        return replace(run, failure=Diagnosis(Verdict.RE, exception[:200]))

    def explain(self, diagnosis: Diagnosis, case: Case, run: Run) -> Diagnosis:
        """Name the line that opens a file, which the run has missed or has read as its input."""
        if re.match(self.missing_file, str(diagnosis.cause)):
            return with_file_blamed(diagnosis, self.text, [frame.line for frame in run.stack])
        if run.failure or run.has_read or not case.input.strip():
            return diagnosis
        code = self.source.syntax.without_comments(self.text)
        return with_file_blamed(diagnosis, self.text, lines_with(self.opens_a_file, code))

    def advice(self, result: Result) -> Iterator[Advice]:
        run = result.run
        if run.is_too_deep:
            what = tr("the recursion goes too deep, so the stack overflows")
            if not self.facts.is_stack_sure:
                what = tr(
                    "{judge} seems to have {size:.0f} MB of stack, but may have more",
                    judge=self.task.judge.name,
                    size=self.whole_stack,
                )
            fix = tr("check that the recursion ends; if it does, rewrite it as a loop")
            yield Advice(what, fix)
        calls = tr_count("{count:,} print", "{count:,} prints", run.overhead.calls)
        yield from slow_calls(run, self.task, calls, tr(self.cure_for_prints))

    def differences(self) -> Iterator[Advice]:
        if self._has_overflowed and not self.facts.stack_megabytes:
            what = tr("it needs more than the usual {size} MB of stack", size=USUAL_STACK_MEGABYTES)
            fix = tr("rewrite deep recursion as a loop")
            unchecked = tr("the stack on {judge}", judge=self.task.judge.name)
            yield Advice(what, fix, is_warning=True, unchecked=unchecked)


def _misfit(note: str) -> Diagnosis:
    """Word what java/guest/Caller.java has noted."""
    found = re.match(r"argument (\d+) is no (.+)", note)
    if not found:
        return wrong_argument_count()
    cause = tr(
        "argument {number} does not fit the type {kind}; compare the signature of solution with"
        " the page's",
        number=found[1],
        kind=found[2],
    )
    return Diagnosis(Verdict.UNKNOWN, cause)
