"""One run with everything that the solution prints passed on as it comes."""

import contextlib
import math
import os
from collections.abc import Callable
from pathlib import Path

from submitkit.problem.case import Frame, Run
from submitkit.problem.reading import identifiers
from submitkit.process.jobs import Launcher
from submitkit.run.program import Program, write_temporary
from submitkit.run.record import read_profile

OnPrint = Callable[[bytes, bool], None]  # what was printed, and whether to standard error


class Tail:
    """Follows a record's two files in the order in which they were written (see guest/live.py)."""

    def __init__(self, record: Path, echo: OnPrint) -> None:
        self._paths, self._echo = [record / name for name in ("err", "out", "order")], echo
        self._done = [0, 0, 0]
        for path in self._paths:
            write_temporary(path, b"")

    def follow(self) -> None:
        # Sizes first: then the order of all that they cover has been noted by the time it is read.
        out, err = self._paths[1].stat().st_size, self._paths[0].stat().st_size
        marks = self._read(2, self._paths[2].stat().st_size).split()
        sizes = [*map(int, marks), err, out]
        for index, size in enumerate(sizes):
            if data := self._read(index % 2, size):
                self._echo(data, index % 2 == 0)

    def finish(self, answer: bytes) -> None:
        """There is more if the run had to be repeated on a larger stack."""
        if rest := answer[self._done[1] :]:
            self._echo(rest, False)

    def _read(self, which: int, end: int) -> bytes:
        if end <= self._done[which]:
            return b""
        with self._paths[which].open("rb") as file:
            data = os.pread(file.fileno(), end - self._done[which], self._done[which])
        self._done[which] += len(data)
        return data


def wants_debugger(program: Program) -> bool:
    return bool(identifiers([program.source.tree]) & {"breakpoint", "set_trace"})


def run_live(
    program: Program, given: bytes | None, echo: OnPrint, profile: bool
) -> tuple[Run, dict[Frame, float]]:
    """Without an input, the solution reads the terminal, and waiting for it takes no time."""
    with contextlib.ExitStack() as stack:
        keyboard = terminal = None
        if given is None:
            stack.callback(os.close, keyboard := os.dup(0))
        if wants_debugger(program):
            with contextlib.suppress(OSError):
                stack.callback(os.close, terminal := os.open("/dev/tty", os.O_RDWR))
        options = {"debugs": wants_debugger(program), "terminal": terminal, "profiles": profile}
        job = program.fresh_job(is_live=True, **options)._replace(
            stdin=keyboard or program.record / "in", counts_idle=not (keyboard or terminal)
        )
        if terminal:
            job = job._replace(seconds=math.inf, megabytes=math.inf)
        write_temporary(program.record / "in", given or b"")
        descriptors = tuple(filter(None, (keyboard, terminal)))
        launcher = stack.enter_context(contextlib.closing(Launcher(descriptors)))
        tail = Tail(program.record, echo)
        try:
            ending = launcher.run(job, tail.follow)
        finally:
            tail.follow()
        run = program.read(ending, given)
        tail.finish(run.answer)
        return run, read_profile(program.take("profile") or "")
