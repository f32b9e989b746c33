"""A Python file that answers cases, each in a fresh interpreter. Every verdict comes from here."""

import math
import os
import signal
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from submitkit.core.results import Crash, Diagnosis, Overhead, Run, Verdict, killed_by
from submitkit.errors import KitError
from submitkit.files import MB
from submitkit.guest.launcher import OUTPUT_BYTES, PROCESSES
from submitkit.problem.source import Source
from submitkit.problem.style import Style
from submitkit.process.interpreters import Python
from submitkit.process.jobs import Exit, Job, Launcher, Limit, guest
from submitkit.run.emulation import Emulation
from submitkit.run.library import Library
from submitkit.run.record import read_crash, read_stack
from submitkit.system import inside, kit

KEPT_PRINTS = 1 << 16
# Fixed, so that a failure repeats; and not a checker's 0, so that two sets do not agree by luck.
HASH_SEED = 1
FIRST_RUN_SECONDS, FIRST_RUN_MEGABYTES = 60, 4096


@dataclass(frozen=True)
class Conditions:
    """What a file runs under."""

    python: Python
    seconds: float
    megabytes: float
    library: Library
    digits: int = 0  # the most in an int as text; 0 for any number
    stack_megabytes: float = 0  # 0: as much as the shell allows
    stands_in_for_pypy: bool = False
    has_first_run: bool = False  # see problem/first_run.py
    input_seconds: float = 0  # these two are the judge's: see Interpreter in judges/judge.py
    idle_megabytes: float = 0
    emulation: Emulation | None = None


class Program:
    can_be_hosted = True  # for many inputs in one process (see run/host_pool.py)

    def __init__(self, source: Source, style: Style, conditions: Conditions, scratch: Path) -> None:
        self.source, self.style, self.conditions = source, style, conditions
        self.python, self.launcher = conditions.python, Launcher()
        self.record = Path(tempfile.mkdtemp(dir=scratch))
        self.first_run: Run | None = None  # see problem/first_run.py
        write_temporary(self.record / "source", source.text.encode())

    def job(self, module: str, marks: object = None, copy: str = "", **arguments: Any) -> Job:
        """For a guest module that runs this file, with no limit of time."""
        more = {"marks": str(marks or ""), "copy": copy or str(self.record / "source")}
        if self.conditions.has_first_run:
            more["prepared"] = str(self._prepared)
        return self._job(module, more, **arguments)

    @cached_property
    def _prepared(self) -> Path:
        """The folder with all that the first run leaves behind."""
        folder = Path(tempfile.mkdtemp(dir=self.record))
        write_temporary(folder / "Main.py", self.source.text.encode())
        more = {"copy": str(folder / "Main.py"), "prepared": str(folder), "is_first_run": True}
        job = self._job("fresh", more, record=str(self.record))._replace(
            seconds=FIRST_RUN_SECONDS,
            megabytes=FIRST_RUN_MEGABYTES,
            record=self.record,
            stdin=Path(os.devnull),
        )
        self.first_run = self.read(self.launcher.run(job))
        return folder

    def _job(self, module: str, more: Mapping[str, object], **arguments: Any) -> Job:
        conditions = self.conditions
        file = {
            "style_name": self.style.name,
            "path": str(self.source.path),
            "stands_in_for_pypy": conditions.stands_in_for_pypy,
            "packages_folder": str(self.python.packages_folder),
            "emulation": conditions.emulation and tuple(conditions.emulation),
            **conditions.library._asdict(),
            **more,
        }
        options = ["-S", "-X", "utf8", "-X", f"int_max_str_digits={conditions.digits}"]
        return Job(
            [self.python.path, *options, *guest(module, file=file, **arguments)],
            self.record,
            conditions.megabytes,
            stack_megabytes=conditions.stack_megabytes,
            hash_seed=HASH_SEED,
            is_isolated=True,
        )

    def fresh_job(self, **options: Any) -> Job:
        """One run within the limits, whose ended `read` takes."""
        options["has_threads"] = "threading" in self.source.imports
        options["counts_input"] = self.conditions.input_seconds > 0
        job = self.job("fresh", record=str(self.record), **options)
        return job._replace(seconds=self.conditions.seconds, record=self.record)

    def run(
        self,
        given: bytes,
        hash_seed: int = HASH_SEED,
        tick: Callable[[], None] = lambda: None,
        overtime: float = 0,
        **options: object,
    ) -> Run:
        """`overtime`: seconds that it may go past the limit, to show by how much it fails."""
        write_temporary(self.record / "in", given)
        limit = self.conditions.seconds
        job = self.fresh_job(stack_after=limit if overtime else 0, **options)
        job = job._replace(stdin=self.record / "in", hash_seed=hash_seed, seconds=limit + overtime)
        ended = self.launch(job, self.launcher, tick)
        if ended.limit is not Limit.TIME and overtime and ended.seconds > limit:
            is_near_miss = not (ended.limit or ended.status)
            return replace(self.read(ended._replace(limit=Limit.TIME)), is_near_miss=is_near_miss)
        if self.lacked_stack(ended) and "thread_stack" not in options:
            # The system denies the judge's stack, but not to a thread.
            stack = self._thread_stack
            return self.run(given, hash_seed, tick, overtime, thread_stack=stack, **options)
        return self.read(ended)

    def launch(self, job: Job, launcher: Launcher, tick: Callable[[], None]) -> Exit:
        return launcher.run(job, tick)

    def lacked_stack(self, ended: Exit) -> bool:
        return ended.status == -signal.SIGSEGV and self._thread_stack > 0

    @property
    def _thread_stack(self) -> int:
        return kit.thread_stack(int(self.conditions.stack_megabytes * MB))

    @cached_property
    def idle(self) -> Exit:
        """What the interpreter takes before a solution's first line."""
        folder = Path(tempfile.mkdtemp(dir=self.record))
        job = self.job("fresh", copy=os.devnull, record=str(folder))
        return self.launcher.run(job._replace(megabytes=math.inf, stdin=Path(os.devnull)))

    def read(self, ended: Exit) -> Run:
        with (self.record / "err").open("rb") as file:
            file.seek(max(0, os.fstat(file.fileno()).st_size - KEPT_PRINTS))
            prints = inside.as_on_the_judge(file.read()).decode(errors="replace")
        with (self.record / "out").open("rb") as file:
            answer = inside.as_on_the_judge(file.read(4 * MB if ended.limit else -1))
        # On a full disk the output is cut short, or its writer crashes through no fault of its own.
        size = (self.record / "out").stat().st_size
        write_temporary(self.record / "out", bytes(1 << 16), "ab")
        os.truncate(self.record / "out", size)
        returned, crash = self.take("returned"), read_crash(self.take("crash"))
        overhead = self._overhead()
        failure = self._failure(ended, crash, overhead) or self.style.lack(answer, returned)
        stack = self.take("stack") or ""
        frames = read_stack(stack, self.source.path) if ended.limit is Limit.TIME else []
        cost = ended.seconds, ended.megabytes
        run = Run(answer, returned, prints, *cost, failure, ended.has_read, frames, crash, overhead)
        return replace(run, call_seconds=float(self.take("call_seconds") or 0))

    def _overhead(self) -> Overhead:
        calls, there = int(self.take("input_calls") or 0), self.conditions.idle_megabytes
        megabytes = max(0, there - self.idle.megabytes) if there else 0
        return Overhead(calls, calls * self.conditions.input_seconds, megabytes)

    def take(self, name: str) -> str | None:
        """A file of the record, which the next run may not write."""
        path = self.record / name
        text = path.read_text("utf-8", "replace") if path.exists() else None
        path.unlink(missing_ok=True)
        return text

    def _failure(self, ended: Exit, crash: Crash | None, overhead: Overhead) -> Diagnosis | None:
        status, conditions = ended.status, self.conditions
        if limit := ended.limit or self._limit_there(ended, crash, overhead):
            return {
                Limit.TIME: Diagnosis(Verdict.TLE, f"over {conditions.seconds:g} s"),
                Limit.MEMORY: Diagnosis(Verdict.MLE, f"over {conditions.megabytes:g} MB"),
                Limit.OUTPUT: Diagnosis(Verdict.OLE, f"over {OUTPUT_BYTES // MB} MB of output"),
                Limit.PROCESSES: Diagnosis(Verdict.RE, f"over {PROCESSES} processes"),
            }[limit]
        if status < 0:
            return killed_by(-status)
        return Diagnosis(Verdict.RE, f"exit status {status}") if status else None

    def _limit_there(self, ended: Exit, crash: Crash | None, overhead: Overhead) -> Limit | None:
        """One that the judge would hold against a run which the launcher has let end."""
        if ended.status:
            return Limit.MEMORY if crash and crash.kind == "MemoryError" else None
        if ended.megabytes + overhead.megabytes > self.conditions.megabytes:
            return Limit.MEMORY
        is_late = overhead.seconds and ended.seconds + overhead.seconds > self.conditions.seconds
        return Limit.TIME if is_late else None

    def close(self) -> None:
        self.launcher.close()


def write_temporary(path: Path, data: bytes, mode: str = "wb") -> None:
    try:
        with path.open(mode) as file:
            file.write(data)
    except OSError as error:
        raise KitError(
            f"{tempfile.gettempdir()}: {error.strerror}, so there is no verdict;"
            " make room there, or set TMPDIR to another folder"
        ) from None
