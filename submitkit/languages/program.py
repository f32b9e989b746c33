"""A program that is ready to run, as a solution, a reference or a generator.

This class runs any command line. A language adds what it can tell about its own runs.
"""

import os
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Protocol

from submitkit.core.notes import Advice
from submitkit.core.results import (
    Case,
    Defect,
    Diagnosis,
    Frame,
    Overhead,
    Result,
    Run,
    Verdict,
    killed_by,
)
from submitkit.errors import KitError
from submitkit.files import MB, with_last_newline, write_temporary
from submitkit.languages.language import Task
from submitkit.languages.workers import FreshRuns, Pending, Reply, Workers
from submitkit.process import inside
from submitkit.process.jobs import Exit, Job, Launcher, Limit
from submitkit.process.launcher import OUTPUT_BYTES, PROCESSES
from submitkit.process.worker import Stopped, Worker, helper
from submitkit.translation import tr

KEPT_PRINTS = 1 << 16
# It is fixed so that a failure repeats, and is not a checker's 0 so that no sets agree by luck.
HASH_SEED = 1
AT_WORST = 1.6  # the slowest that a judge's costly call has been seen to be, beside its usual cost
Tick = Callable[[], None]  # It is called often while a run lasts.


class RunOptions(NamedTuple):
    hash_seed: int = HASH_SEED
    overtime: float = 0  # seconds that it may go past the limit, to show by how much it fails
    is_shown: bool = False  # Someone watches its prints as they come.
    terminal: int | None = None  # for a debugger
    profiles: bool = False
    is_bare: bool = False  # No launcher will clear its variables.
    is_retry: bool = False  # The run before it lacked the judge's stack.
    notes_coverage: bool = False


USUAL = RunOptions()


class Profile(NamedTuple):
    seconds: dict[Frame, float]  # spent at each line
    caveat: str = ""

    @classmethod
    def sampled(cls, stacks: Sequence[Sequence[Frame]], total: float, caveat: str) -> "Profile":
        """Share a run's seconds out among the lines where samples of its stack have found it."""
        counts = Counter(stack[0] for stack in stacks if stack)
        return cls({frame: total * count / len(stacks) for frame, count in counts.items()}, caveat)


class Interactor(Protocol):
    """The judge's side of an interactive problem."""

    def launch(self, job: Job, launcher: Launcher, tick: Tick, is_shown: bool) -> Exit: ...
    def judged(self, run: Run, ended: Exit) -> Run: ...


class Program:
    may_overflow = True  # Its integers may have a fixed width.
    is_compiled = False  # So it is far quicker than a catalogue's answer by the same method.
    has_checked_build = False  # Only then can it have a `defect`.
    warm_up_seconds = 0.0  # that even a short call may take, before its code has been compiled
    worker_module = "languages.command"
    speed_advice = ""  # names a faster way to run it that the judge offers

    def __init__(self, task: Task, command: Sequence[str], title: str = "") -> None:
        self.task, self.command, self.title = task, list(command), title
        self.launcher, self.record = Launcher(), Path(tempfile.mkdtemp(dir=task.scratch))
        self.interactor: Interactor | None = None

    def run(self, given: bytes, options: RunOptions = USUAL) -> Run:
        """Run one input in a fresh process. Every verdict comes from here."""
        write_temporary(self.record / "in", given)
        limit = self.task.seconds
        job = self.job(options)._replace(stdin=self.record / "in", seconds=limit + options.overtime)
        ended = self.launch(job, self.launcher, lambda: None, options)
        if ended.limit is not Limit.TIME and options.overtime and ended.seconds > limit:
            is_near_miss = not (ended.limit or ended.status)
            return replace(self.read(ended._replace(limit=Limit.TIME)), is_near_miss=is_near_miss)
        if self.lacked_stack(ended) and not options.is_retry:
            return self.run(given, options._replace(is_retry=True))
        return self.read(ended)

    def run_many(self, inputs: Sequence[bytes], deadline: float, spread: bool = True) -> Pending:
        """Start on many inputs in the quickest way. A failure there is only a suspicion."""
        return self.workers.run_many(inputs, deadline, spread)

    @cached_property
    def workers(self) -> Workers:
        return FreshRuns(self.run) if self.interactor else self._new_workers()

    def measuring_workers(self) -> Workers:
        """Return workers in which an input's cost is its own. The caller closes them."""
        return self.workers

    def _new_workers(self) -> Workers:
        return Workers(self._spawn, self._answer_in)

    def _spawn(self) -> Worker:
        job = self._command_job()
        return helper(self.worker_module, job, command=job.command)

    def _command_job(self) -> Job:
        return Job(self.command, Path.cwd(), self.task.megabytes)

    def job(self, options: RunOptions = USUAL) -> Job:
        """Return the job of one run within the limits, whose exit `read` takes."""
        job = self._command_job()
        return job._replace(seconds=self.task.seconds, record=self.record)

    def launch(self, job: Job, launcher: Launcher, tick: Tick, options: RunOptions) -> Exit:
        if self.interactor:
            return self.interactor.launch(job, launcher, tick, options.is_shown)
        return launcher.run(job, tick)

    def read(self, ended: Exit) -> Run:
        """Return the run that has just left its output in the record."""
        with (self.record / "err").open("rb") as file:
            file.seek(max(0, os.fstat(file.fileno()).st_size - KEPT_PRINTS))
            prints = inside.as_on_the_judge(file.read()).decode(errors="replace")
        with (self.record / "out").open("rb") as file:
            printed = inside.as_on_the_judge(file.read(4 * MB if ended.limit else -1))
        # On a full disk the output is cut short, or its writer crashes through no fault of its own.
        size = (self.record / "out").stat().st_size
        write_temporary(self.record / "out", bytes(1 << 16), "ab")
        os.truncate(self.record / "out", size)
        failure, cost = self.failure_of(ended), (ended.seconds, ended.megabytes)
        run = Run(printed, self.shortened(prints), *cost, failure, ended.has_read)
        run = self._completed(run, ended)
        return self.interactor.judged(run, ended) if self.interactor else run

    def failure_of(self, ended: Exit) -> Diagnosis | None:
        if ended.limit:
            return self._over(ended.limit)
        if ended.status < 0:
            return killed_by(-ended.status)
        if ended.status:
            return Diagnosis(Verdict.RE, tr("exit status {status}", status=ended.status))
        return None

    def _over(self, limit: Limit) -> Diagnosis:
        if limit is Limit.TIME:
            return Diagnosis(Verdict.TLE, tr("over {seconds:g} s", seconds=self.task.seconds))
        if limit is Limit.MEMORY:
            return Diagnosis(Verdict.MLE, tr("over {size:g} MB", size=self.task.megabytes))
        if limit is Limit.OUTPUT:
            return Diagnosis(Verdict.OLE, tr("over {size} MB of output", size=OUTPUT_BYTES // MB))
        return Diagnosis(Verdict.RE, tr("over {count} processes", count=PROCESSES))

    def _completed(self, run: Run, ended: Exit) -> Run:
        """Add what only the language can tell. So far, the run's answer is what it printed."""
        answer = run.answer if run.failure else self._answer_in(run.answer)
        if isinstance(answer, Stopped):
            return replace(run, failure=Diagnosis(Verdict.RE, answer.message.removeprefix(": ")))
        return replace(run, answer=answer)

    def with_overhead(
        self, run: Run, ended: Exit, write_seconds: float, megabytes: float = 0
    ) -> Run:
        """Add what the judge counts and this machine does not, and hold the sum to the limits."""
        seconds = ended.writes * write_seconds if self.task.style.has_answers else 0
        run = replace(run, overhead=Overhead(ended.writes, seconds, megabytes))
        if run.failure:
            return run
        if megabytes and run.megabytes + megabytes > self.task.megabytes:
            return replace(run, failure=self.failure_of(ended._replace(limit=Limit.MEMORY)))
        if seconds and run.judges_seconds > self.task.seconds:
            return replace(run, failure=self.failure_of(ended._replace(limit=Limit.TIME)))
        return run

    def _answer_in(self, printed: bytes) -> Reply:
        text = with_last_newline(printed.decode(errors="replace").replace("\r\n", "\n"))
        try:
            return self.task.style.read_answer(text, "")
        except KitError:
            cause = tr("gave {text!r:.60}, which is not one JSON value", text=text)
            return Stopped.of(f": {cause}")

    def take(self, name: str) -> str | None:
        """Read and remove a file of the record, which the next run may not write."""
        path = self.record / name
        text = path.read_text("utf-8", "replace") if path.exists() else None
        path.unlink(missing_ok=True)
        return text

    def as_generator(self) -> dict[str, object]:
        """Return what describe/script.py needs to run this program for its inputs."""
        return {"command": self.command}

    def close(self) -> None:
        """End its processes. They start again when they are needed."""
        if "workers" in vars(self):
            self.workers.close()
        self.launcher.close()

    # The rest is what a language may know besides. A plain command knows none of it.

    def compile(self, is_checked: bool = True) -> Iterator[Advice]:
        """Make a solution ready to run, or raise a CompileError. Return what the user should know.

        Without `is_checked`, no defect is looked for.
        """
        return iter(())

    def defect(self, given: bytes, run: Run) -> Defect | None:
        """Return the undefined behaviour that a run may hide, if a checked build finds any."""
        return None

    def objections(self, answers: Sequence[tuple[bytes, bytes]], deadline: float) -> list[bytes]:
        """Return those of many inputs, each with its answer, on which a defect is suspected."""
        return []

    def explain(self, diagnosis: Diagnosis, case: Case, run: Run) -> Diagnosis:
        """Return what a verdict comes to, given how this machine differs from the judge."""
        return diagnosis

    def lacked_stack(self, ended: Exit) -> bool:
        """Check whether a run crashed for want of the judge's stack, which a retry would have."""
        return False

    def shortened(self, prints: str) -> str:
        """Return its errors with the source named as the user would name it."""
        return prints

    def profile(self) -> Profile:
        return Profile({})

    def warnings(self) -> Iterator[str]:
        """Yield what the user should know before the first run."""
        return iter(())

    def advice(self, result: Result) -> Iterator[Advice]:
        """Yield why a run passes a limit on the judge, or may."""
        return iter(())

    def lint(self, samples: Sequence[Result]) -> list[Advice]:
        """Return what in the source works only on this machine."""
        return []

    def differences(self) -> Iterator[Advice]:
        """Yield what a pass cannot vouch for, because the judge runs the source in another way."""
        return iter(())


def never_returned() -> Diagnosis:
    return Diagnosis(Verdict.RE, tr("the program ended before solution returned"))


def not_json() -> Diagnosis:
    cause = tr("the judge takes only numbers, strings, booleans and lists of them as a result")
    return Diagnosis(Verdict.WA, cause)


def wrong_argument_count() -> Diagnosis:
    cause = tr(
        "the number of arguments does not fit the signature of solution; compare that with the"
        " page's"
    )
    return Diagnosis(Verdict.UNKNOWN, cause)


def slow_calls(run: Run, task: Task, calls: str, cure: str) -> Iterator[Advice]:
    """Yield how the run's overhead brings it past the time limit on the judge, or may.

    `calls` names them with their count, as in "1,000 prints". It and `cure` come translated.
    """
    limit, judge = task.seconds, task.judge.name
    at_worst = run.seconds + AT_WORST * run.overhead.seconds
    is_to_blame = run.seconds <= limit or run.overhead.is_notable(limit)
    if at_worst <= limit or not is_to_blame:
        return
    if run.judges_seconds > limit:
        what = tr(
            "it takes {seconds:.1f} s here, and its {calls} add about {more:.1f} s on {judge},"
            " where each is slow",
            seconds=run.seconds,
            calls=calls,
            more=run.overhead.seconds,
            judge=judge,
        )
        yield Advice(what, cure)
    else:
        what = tr(
            "its {calls} are slow on {judge}, and may bring it to {seconds:.1f} s there",
            calls=calls,
            judge=judge,
            seconds=at_worst,
        )
        yield Advice(what, cure, is_warning=True)


def with_file_blamed(diagnosis: Diagnosis, text: str, lines: Sequence[int]) -> Diagnosis:
    """Name the first of the lines that open a file, if any does. Such a run has not passed."""
    if not lines:
        return diagnosis
    verdict = Verdict.UNKNOWN if diagnosis.verdict is Verdict.AC else diagnosis.verdict
    cause = tr(
        "the judge has only standard input and output, and line {line} opens a file: {code:.80}",
        line=lines[0],
        code=text.split("\n")[lines[0] - 1].strip(),
    )
    return Diagnosis(verdict, cause)
