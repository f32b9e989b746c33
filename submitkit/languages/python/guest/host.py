"""A worker that runs one solution on many inputs as if each had a fresh interpreter.

The solution runs in this very process, and what it changed is put back afterwards; or, where that
cannot be done, in a forked copy. The kit confirms every failure in a really fresh interpreter, so
the danger here is only a leak that would hide one.
"""

from __future__ import annotations

import atexit
import builtins
import contextlib
import gc
import io
import os
import sys
import threading
import time

from submitkit.core.values import allow_digits
from submitkit.languages.python.guest.loading import File, discount_frames
from submitkit.process import inside
from submitkit.process.wire import BATCH_BYTES, Stop, Wire, pack, scratch_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

OPEN = open  # as it is before `track_files`
LEAD = b"\0"  # stays in the output file, since emptying that frees its page and is slow


class Settings:
    """What a solution may change in its interpreter, as it was before the first input."""

    def __init__(self, imports: list[str], may_rebind: bool) -> None:
        self.may_rebind = may_rebind  # Otherwise its modules need not be looked through.
        modules = {builtins, sys, *(sys.modules[name] for name in imports if sys.modules.get(name))}
        self.attributes = {module: dict(vars(module)) for module in modules}
        self.depth, self.digits = sys.getrecursionlimit(), allow_digits(0)
        self.random = sys.modules["random"] if "random" in imports else None
        self.decimal = sys.modules["decimal"] if "decimal" in imports else None

    def restore(self) -> None:
        for module, saved in self.attributes.items() if self.may_rebind else ():
            names = module.__dict__
            if names != saved:
                names.update(saved)
                for name in names.keys() - saved.keys():
                    del names[name]
        sys.setrecursionlimit(self.depth)
        allow_digits(self.digits)
        threading.stack_size(0)
        atexit._clear()
        gc.enable()
        if self.random:
            self.random.seed(time.time_ns())
        if self.decimal:
            self.decimal.setcontext(self.decimal.Context())


class Host:
    def __init__(
        self,
        wire: Wire,
        file: dict[str, Any],
        imports: list[str],
        forks: bool,
        uses_stdin: bool,
        may_rebind: bool,
        promising: str,
        limits: Any,
    ) -> None:
        self.home, self.peak = os.getcwd(), inside.memory_gauge()
        self.wire, self.file, self.forks = wire, File(**file), forks
        self.is_called, (self.seconds, self.memory) = self.file.is_called, limits
        self.uses_stdin = uses_stdin or self.is_called
        self.promising = promising
        self.code, self.count = self.file.compile(), 0
        self.input, self.output = scratch_file(), scratch_file()
        self.stdout = os.open(os.devnull, os.O_WRONLY) if self.is_called else self.output
        self.streams: dict[str, Any] = {}
        self.opened = track_files() if sys.implementation.name == "pypy" else []
        for name in imports:
            with contextlib.suppress(Exception):
                __import__(name)
        discount_frames(7)
        threading.excepthook = on_thread_error
        self.settings = Settings(imports, may_rebind)
        self.settings.restore()

    def answer(self, given: bytes) -> bytes:
        self.count += 1
        is_due = self.count.bit_length() != (self.count - 1).bit_length()  # ever more rarely
        if is_due and self.file.probes and self.file.probes.is_stale():
            self.code = self.file.compile()
        os.ftruncate(self.input, inside.pwrite(self.input, given, 0))
        os.ftruncate(self.output, len(LEAD))
        os.lseek(self.input, 0, 0)
        os.lseek(self.output, len(LEAD), 0)
        start = time.perf_counter()
        if self.forks:
            pid = os.fork()
            if pid == 0:
                try:
                    os._exit(0 if self.run() else 1)
                finally:
                    os._exit(1)
            _, status, usage = os.wait4(pid, 0)
            peak = usage.ru_maxrss * inside.RSS_UNIT
            self.wire.cost = usage.ru_utime + usage.ru_stime, peak
            ended_well = status == 0 and peak <= self.memory
        else:
            ended_well = self.run()
            leftovers = threading.active_count() > 1
            if leftovers or self.peak() > self.memory:
                os._exit(1)  # Neither can be undone; the kit starts another worker.
        is_gain = self.file.probes.promise() if self.file.probes else None
        if is_gain is not None:
            with contextlib.suppress(OSError), OPEN(self.promising, "ab") as file:
                file.write(pack((given, is_gain)))
        if os.stat(self.home).st_mtime:  # quicker than listing it
            empty(self.home)
            os.utime(self.home, (0, 0))
        size = os.lseek(self.output, 0, os.SEEK_END)
        output = inside.pread(self.output, min(size, BATCH_BYTES), 0)
        if output.startswith(LEAD):
            output = output[len(LEAD) :]
        else:  # the solution opened /dev/stdout anew, which empties the file
            inside.pwrite(self.output, LEAD, 0)
        has_answer = size < BATCH_BYTES and (output or not self.is_called)
        if not (ended_well and has_answer and time.perf_counter() - start < self.seconds):
            raise Stop()
        return inside.as_on_the_judge(output)

    def run(self) -> bool:
        """Run the solution once, and return whether it ended well."""
        os.dup2(self.input, 0)
        os.dup2(self.stdout, 1)
        self.renew_streams()
        names, ended_well = self.file.new_globals(), True
        try:
            result = self.file.run(self.code, names)
            if self.is_called:
                os.write(self.output, self.file.values.as_answer(result))
        except SystemExit as exit:
            ended_well = exit.code is None or (isinstance(exit.code, int) and exit.code == 0)
        except BaseException:
            ended_well = False
        return self.shut_down(names) and ended_well

    def renew_streams(self) -> None:
        """Open stdin and stdout anew, unless nothing could tell the old ones from new ones."""
        for name, descriptor, mode in ("stdin", 0, "r"), ("stdout", 1, "w"):
            stream = self.streams.get(name)
            has_data = name == "stdin" and self.uses_stdin
            if has_data or not stream or stream.closed or len(vars(stream)) > 1:
                stream = OPEN(descriptor, mode, 8192, "utf-8", closefd=False)
                for names in self.streams, vars(sys), self.settings.attributes[sys]:
                    names[name] = names[f"__{name}__"] = stream

    def shut_down(self, names: dict[str, object]) -> bool:
        """Do what Python does at exit, in its order. Return False if output was lost."""
        while threading.active_count() > 1:
            running = [thread for thread in threading.enumerate()[1:] if not thread.daemon]
            if not running:
                break
            running[0].join()
        atexit._run_exitfuncs()
        flushed = flush(sys.stdout)
        self.settings.restore()
        names.clear()  # closes, and so flushes, the files that the solution opened
        while self.opened:
            with contextlib.suppress(OSError, ValueError):
                self.opened.pop().close()
        if self.forks:
            gc.collect()
        return flush(self.streams["stdout"]) and flushed


def track_files() -> list[Any]:
    """Return a list that gets every file which is opened from now on, for the host to close.

    PyPy closes a dropped file at some later time, and `open(0)` would then hit another input.
    """
    opened, plain = [], io.open

    def tracked(*arguments: Any, **options: Any) -> Any:
        opened.append(plain(*arguments, **options))
        return opened[-1]

    vars(builtins)["open"] = vars(io)["open"] = tracked
    return opened


def on_thread_error(error: Any) -> None:
    """End the host when a thread crashes, so that a fresh run says whether that matters."""
    if error.exc_type is not SystemExit:
        os._exit(1)


def empty(folder: str) -> None:
    for entry in os.scandir(folder):
        if entry.is_dir(follow_symlinks=False):
            empty(entry.path)
            os.rmdir(entry)
        else:
            os.unlink(entry)


def flush(stream: Any) -> bool:
    try:
        if not getattr(stream, "closed", False):
            stream.flush()
    except ValueError:  # detached, to be wrapped anew
        pass
    except Exception:
        return False
    return True


def main(descriptors: list[int], **options: Any) -> None:
    wire = Wire(descriptors)
    host = Host(wire, **options)
    if hasattr(gc, "freeze"):
        gc.freeze()  # so that a collection in a forked copy has little to look at
    wire.serve_answers(host.answer)
