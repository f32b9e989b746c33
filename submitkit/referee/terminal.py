"""One run at a terminal: what is typed goes in, and what is printed is passed on as it comes."""

import contextlib
import math
import os
import threading
from collections.abc import Callable, Iterator
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from submitkit.core.results import Run, Verdict
from submitkit.errors import KitError
from submitkit.files import write_temporary
from submitkit.languages.language import Solution
from submitkit.languages.program import Profile, Program, RunOptions
from submitkit.process import inside, kit
from submitkit.process.jobs import Launcher
from submitkit.translation import tr

OnPrint = Callable[[bytes, bool], None]  # what was printed, and whether to standard error
MANY_LINES = 1000  # from here on, showing each as it comes takes a notable time
QUICK_SECONDS = 1  # to run such a solution twice costs little


def typed_lines() -> Iterator[bytes]:
    """Yield what is typed, to the end of the input.

    A line that the terminal may have cut is refused.
    """
    while line := kit.read_typed_line():
        if len(line) > kit.TYPED_LINE_BYTES:
            raise KitError(
                tr(
                    "standard input: this terminal cuts a line at {most:,} bytes; put the input in"
                    " a file, and name that",
                    most=kit.TYPED_LINE_BYTES,
                )
            )
        yield line


class Tail:
    """A reader of a run's output and errors, which keeps the order of their writing."""

    def __init__(self, record: Path, echo: OnPrint) -> None:
        self._record, self._echo, self.lines = record, echo, 0
        # Whenever errors follow output, the run notes the sizes of both in the file `order`.
        self._done = dict.fromkeys(("err", "out", "order"), 0)
        for name in self._done:
            write_temporary(record / name, b"")

    def follow(self) -> None:
        # Sizes first: then the order of all that they cover has been noted by the time it is read.
        out, err, order = ((self._record / name).stat().st_size for name in ("out", "err", "order"))
        sizes = [*map(int, self._read("order", order).split()), err, out]
        for name, size in zip(cycle(("err", "out")), sizes):
            if data := self._read(name, size):
                self.lines += data.count(b"\n")
                self._echo(inside.as_on_the_judge(data), name == "err")

    def _read(self, name: str, end: int) -> bytes:
        if end <= self._done[name]:
            return b""
        with (self._record / name).open("rb") as file:
            data = inside.pread(file.fileno(), end - self._done[name], self._done[name])
        self._done[name] += len(data)
        return data


class Keyboard:
    """A thread that passes on what is typed, and keeps it so that the answer can be judged."""

    def __init__(self) -> None:
        self.theirs, ours = os.pipe()
        self.typed = b""
        self.error: KitError | None = None  # if a line could not be passed on whole
        threading.Thread(target=self._pass_on, args=[ours], daemon=True).start()

    def _pass_on(self, ours: int) -> None:
        # It has no buffer, whose lock this thread would still hold when the kit ends.
        with contextlib.suppress(OSError, KeyboardInterrupt), open(ours, "wb", 0) as pipe:
            try:
                for line in typed_lines():
                    self.typed += line
                    pipe.write(line)
            except KitError as error:
                self.error = error

    def close(self) -> None:
        os.close(self.theirs)


class Shown(NamedTuple):
    run: Run  # the one that counts
    given: bytes | None  # None if what was typed was a debugger's commands, or a judge's lines
    profile: Profile
    differs: bool = False  # from what was shown


def run_shown(
    source: Solution, program: Program, given: bytes | None, echo: OnPrint, profiles: bool
) -> Shown:
    """Run once in view.

    With no input it reads what is typed, and waiting for that takes no time.
    """
    debugs = source.has_breakpoint
    if debugs and os.isatty(2):
        kit.require_unix(f"{source.name}: {tr('stopping at a breakpoint')}")
    with contextlib.ExitStack() as stack:
        keyboard = keys = terminal = None
        if debugs:
            with contextlib.suppress(OSError):
                stack.callback(os.close, terminal := os.open("/dev/tty", os.O_RDWR))
        if given is None and terminal:
            keys = terminal
        elif given is None:
            keyboard = stack.enter_context(contextlib.closing(Keyboard()))
            keys = keyboard.theirs
        options = RunOptions(is_shown=True, terminal=terminal, profiles=profiles)
        stdin = kit.shared(keys) if keys else program.record / "in"
        job = program.job(options)._replace(stdin=stdin, counts_idle=not (keys or terminal))
        if terminal:
            job = job._replace(seconds=math.inf, megabytes=math.inf)
        write_temporary(program.record / "in", given or b"")
        descriptors = tuple(filter(None, (keys, terminal)))
        launcher = stack.enter_context(contextlib.closing(Launcher(descriptors)))
        tail = Tail(program.record, echo)
        try:
            ended = program.launch(job, launcher, tail.follow, options)
        finally:
            tail.follow()
    if keyboard and keyboard.error:
        raise keyboard.error
    first = program.read(ended)
    given = keyboard.typed if keyboard and program.task.style.has_answers else given
    shown = Shown(first, given, program.profile())
    is_slowed = profiles or tail.lines > MANY_LINES
    if first.failure:
        is_late = first.failure.verdict is Verdict.TLE
        is_in_doubt = program.lacked_stack(ended) or (is_slowed and is_late)
    else:
        is_in_doubt = is_slowed or first.seconds < QUICK_SECONDS or program.take("ended") is None
        is_in_doubt &= first.dialogue is None  # Showing a dialogue flushes nothing.
    if given is None or debugs or not is_in_doubt:
        return shown
    # Showing prints as they come takes time and flushes them, so the verdict is another run's.
    run = program.run(given)
    if first.failure and not run.failure:
        tail.follow()  # what the first run did not get to
    return shown._replace(run=run, differs=not first.failure and run.answer != first.answer)
