"""A Python file as a program: each run is a fresh interpreter under guest/fresh.py."""

import ast
import codecs
import contextlib
import math
import os
import re
import signal
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from submitkit.core.notes import Advice
from submitkit.core.results import Case, Crash, Diagnosis, Frame, Overhead, Result, Run
from submitkit.files import MB, write_temporary
from submitkit.languages.language import Role, Task
from submitkit.languages.program import (
    HASH_SEED,
    USUAL,
    Profile,
    Program,
    RunOptions,
    never_returned,
    not_json,
)
from submitkit.languages.python import differences
from submitkit.languages.python.reach import UNSEEN_READERS
from submitkit.languages.python.submission import Environment, Submission
from submitkit.languages.workers import FreshRuns, Workers
from submitkit.process import kit
from submitkit.process.jobs import Exit, Job, Limit, call_main
from submitkit.translation import tr, translatable

FIRST_RUN_SECONDS, FIRST_RUN_MEGABYTES = 60, 4096
FRAME = re.compile(r'File "(.*)", line (\d+|\?+) in (.*)')
# The modules of guest/ print these very words among a solution's errors, and cannot translate.
GUEST_TEXTS = (
    translatable("(about {count} calls deep; most are left out below)"),
    translatable("breakpoint() is skipped, as there is no terminal"),
    translatable("the file defines no function named solution"),
    translatable("the judge's Python nests at most {count} calls of a cached function"),
)


class PythonProgram(Program):
    may_overflow = False

    def __init__(self, task: Task, submission: Submission, environment: Environment) -> None:
        self.submission, self.environment = submission, environment
        self.source, self.python = submission.source, environment.python
        super().__init__(task, [self.python.path], self.python.title)
        self.first_run: Run | None = None
        if submission.could_use_pypy:
            self.speed_advice = tr(
                "{judge} has PyPy too, often faster: add `Python: pypy3`",
                judge=submission.judge.name,
            )
        write_temporary(self.record / "source", self.source.text.encode())

    def _new_workers(self) -> Workers:
        from submitkit.languages.python.hosts import Hosts  # It builds on this module.

        return Hosts(self, has_probes=self.task.role is Role.SOLUTION)

    def measuring_workers(self) -> Workers:
        from submitkit.languages.python.hosts import APART, Hosting, Hosts

        hosts = Hosts(self, has_probes=False)
        if kit.CAN_FORK:  # Only a process of its own has a peak of its own.
            hosts.hosting = Hosting(APART)
        return hosts if hosts.are_quick and not self.interactor else FreshRuns(self.run)

    def job(self, options: RunOptions = USUAL) -> Job:
        job = self.guest_job(
            "fresh",
            {"marks": str(self.record / "marks")} if options.notes_coverage else {},
            record=str(self.record),
            has_threads="threading" in self.source.imports,
            counts_input=self.environment.input_seconds > 0,
            stack_after=self.task.seconds if options.overtime else 0,
            # The system denies the judge's stack, but not to a thread.
            thread_stack=self._thread_stack if options.is_retry else 0,
            # Showing prints flushes them, so it is the judge that shows a dialogue.
            is_shown=options.is_shown and not self.interactor,
            debugs=options.is_shown and self.source.has_breakpoint,
            terminal=options.terminal,
            profiles=options.profiles,
        )
        if options.is_bare:
            job.command.insert(1, "-E")
        return job._replace(
            seconds=self.task.seconds, record=self.record, hash_seed=options.hash_seed
        )

    def guest_job(self, module: str, file: Mapping[str, object], **arguments: object) -> Job:
        """Return a job with no limit of time, for a module of guest/ that runs this file.

        `file` adds to the arguments of File in guest/loading.py.
        """
        environment = self.environment
        if environment.has_first_run and "prepared" not in file:
            file = {**file, "prepared": str(self._prepared)}
        file = {
            "is_called": self.submission.is_called,
            "path": str(self.source.path),
            "copy": str(self.record / "source"),
            "stands_in_for_pypy": environment.stands_in_for_pypy,
            "packages_folder": str(self.python.packages_folder),
            "emulation": environment.emulation and tuple(environment.emulation),
            **environment.library._asdict(),
            **file,
        }
        options = ["-S", "-X", "utf8", "-X", f"int_max_str_digits={environment.digits}"]
        call = call_main(f"languages.python.guest.{module}", file=file, **arguments)
        return Job(
            [self.python.path, *options, *call],
            self.record,
            self.task.megabytes,
            stack_megabytes=environment.stack_megabytes,
            hash_seed=HASH_SEED,
            is_isolated=True,
        )

    @cached_property
    def _prepared(self) -> Path:
        """Do the untimed first run, and return the folder with all that it leaves behind."""
        folder = Path(tempfile.mkdtemp(dir=self.record))
        write_temporary(folder / "Main.py", self.source.text.encode())
        file = {"copy": str(folder / "Main.py"), "prepared": str(folder), "is_first_run": True}
        job = self.guest_job("fresh", file, record=str(self.record))._replace(
            seconds=FIRST_RUN_SECONDS,
            megabytes=FIRST_RUN_MEGABYTES,
            record=self.record,
            stdin=Path(os.devnull),
        )
        self.first_run = self.read(self.launcher.run(job))
        return folder

    @cached_property
    def idle(self) -> Exit:
        """Measure what the interpreter takes before a solution's first line."""
        job = self.guest_job(
            "fresh", {"copy": os.devnull}, record=tempfile.mkdtemp(dir=self.record)
        )
        return self.launcher.run(job._replace(megabytes=math.inf, stdin=Path(os.devnull)))

    def lacked_stack(self, ended: Exit) -> bool:
        return ended.status == -signal.SIGSEGV and self._thread_stack > 0

    @property
    def _thread_stack(self) -> int:
        return kit.thread_stack(int(self.environment.stack_megabytes * MB))

    def _completed(self, run: Run, ended: Exit) -> Run:
        returned, crash = self.take("returned"), _read_crash(self.take("crash"))
        overhead, dump = self._overhead(), self.take("stack") or ""
        limit = ended.limit or self._limit_there(ended, crash, overhead)
        failure = self.failure_of(ended._replace(limit=limit))
        if self.submission.is_called and not failure:
            if returned is None:
                failure = never_returned()
            elif not run.answer:
                failure = not_json()
        return replace(
            run,
            failure=failure,
            returned=returned,
            stack=_read_stack(dump, self.source.path) if ended.limit is Limit.TIME else (),
            crash=crash,
            overhead=overhead,
            call_seconds=float(self.take("call_seconds") or 0),
        )

    def _overhead(self) -> Overhead:
        calls, there = int(self.take("input_calls") or 0), self.environment.idle_megabytes
        megabytes = max(0, there - self.idle.megabytes) if there else 0
        return Overhead(calls, calls * self.environment.input_seconds, megabytes)

    def _limit_there(self, ended: Exit, crash: Crash | None, overhead: Overhead) -> Limit | None:
        """Return a limit that the judge would hold against a run which the launcher has let end."""
        if ended.status:
            return Limit.MEMORY if crash and crash.kind == "MemoryError" else None
        if ended.megabytes + overhead.megabytes > self.task.megabytes:
            return Limit.MEMORY
        is_late = overhead.seconds and ended.seconds + overhead.seconds > self.task.seconds
        return Limit.TIME if is_late else None

    def as_generator(self) -> dict[str, object]:
        """Have the worker run this source itself, so that its draws are recorded and shrink."""
        return {"command": [], "path": str(self.source.path), "copy": str(self.record / "source")}

    def explain(self, diagnosis: Diagnosis, case: Case, run: Run) -> Diagnosis:
        return differences.reconsider(diagnosis, self, case, run)

    def shortened(self, prints: str) -> str:
        for text in GUEST_TEXTS:
            pattern = re.escape(text).replace(re.escape("{count}"), r"(?P<count>[\d,]+)")
            for found in re.finditer(pattern, prints):
                prints = prints.replace(found[0], tr(text, **found.groupdict()))
        return prints.replace(f'File "{self.source.path}"', f'File "{self.source.name}"')

    def profile(self) -> Profile:
        seconds: dict[Frame, float] = defaultdict(float)
        samples = self.take("profile") or ""
        for line, time, function in re.findall(r"^(\d+) (\S+) (.*)\n", samples, re.M):
            seconds[_frame(line, function)] += float(time)
        caveat = tr("PyPy shows the time of a whole loop at the loop's first line")
        return Profile(seconds, caveat if self.python.is_pypy else "")

    def warnings(self) -> Iterator[str]:
        return differences.no_pypy(self.submission, self.environment)

    def advice(self, result: Result) -> Iterator[Advice]:
        yield from differences.costs_there(self, result)
        yield from differences.deep_recursion(self, result)

    def lint(self, samples: Sequence[Result]) -> list[Advice]:
        from submitkit.languages.python.lint import examine  # It is slow to import.

        runs = [one.run for one in samples if one.case.input.strip() and not one.run.failure]
        is_known = runs and not UNSEEN_READERS.search(self.source.text)
        has_read = all(run.has_read for run in runs) if is_known else None
        return examine(self.submission, self.python, has_read)

    def differences(self) -> Iterator[Advice]:
        return differences.other_interpreter(self.submission, self.environment)


def _frame(line: str, function: str) -> Frame:
    return Frame(int(line) if line.isdigit() else 0, "" if function == "<module>" else function)


def _read_stack(dump: str, path: Path) -> list[Frame]:
    """Return the file's own frames from faulthandler's dump, the innermost first.

    The main thread comes last there. If there is another, the main one is only waiting for it.
    """
    name = str(path).encode("ascii", "backslashreplace").decode()
    for thread in re.split(r"\n\n|\n(?=Current thread)", dump):
        frames = [
            _frame(line, codecs.decode(function, "unicode_escape"))
            for file, line, function in FRAME.findall(thread)
            if file == name
        ]
        if frames:
            return frames
    return []


def _read_crash(note: str | None) -> Crash | None:
    with contextlib.suppress(SyntaxError):  # There is no note, or it is cut short.
        return Crash(*ast.literal_eval(note or ""))
    return None
