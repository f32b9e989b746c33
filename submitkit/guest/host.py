"""A worker that runs one solution on many inputs as if each had a fresh interpreter.

A solution whose traces can be undone runs in this very process, and what it changed is put back
afterwards. Any other runs in a forked copy. The kit confirms every failure in a really fresh
interpreter, so the danger here is only a leak that would hide one.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import contextlib
import gc
import os
import resource
import sys
import threading
import time
from typing import Any

from submitkit.guest.entry import allow_digits, call, new_module, read
from submitkit.guest.launcher import RSS_UNIT
from submitkit.guest.traces import imports, leaves_traces
from submitkit.guest.wire import Line, scratch_file

OUTPUT_BYTES = 16 << 20
FRAMES = {"stdin": 5 + (sys.version_info < (3, 12)), "function": 3}  # more than in a fresh run


class Host:
    def __init__(
        self, style: str, path: str, source: str, seconds: float, memory: float, forks: bool
    ) -> None:
        self.is_function, self.path = style == "function", path
        self.seconds, self.memory = seconds, memory
        self.code = compile(source, path, "exec", dont_inherit=True)
        self.input, self.output = scratch_file(), scratch_file()
        self.stdout = os.open(os.devnull, os.O_WRONLY) if self.is_function else self.output
        nodes = [*ast.walk(ast.parse(source))]
        names = imports(nodes)
        for name in names:
            with contextlib.suppress(Exception):
                __import__(name)
        self.forks = forks or leaves_traces(source, nodes)
        self.reads = "stdin" in source or "input" in source  # it may leave data in a buffer
        self.streams: dict[str, Any] = {}
        sys.argv = [path]
        modules = {builtins, sys, *(sys.modules[name] for name in names if name in sys.modules)}
        self.saved = {module: dict(vars(module)) for module in modules}
        self.digits = allow_digits(0)
        # The worker's own frames must not bring a RecursionError nearer.
        self.depth = sys.getrecursionlimit() + FRAMES[style]
        self.restore()
        atexit._clear()

    def solve(self, given: bytes) -> bytes | None:
        """The output, or None if the solution did not end well."""
        os.ftruncate(self.input, os.pwrite(self.input, b"" if self.is_function else given, 0))
        os.ftruncate(self.output, 0)
        os.lseek(self.input, 0, 0)
        os.lseek(self.output, 0, 0)
        start = time.monotonic()
        if self.forks:
            pid = os.fork()
            if pid == 0:
                try:
                    os._exit(not self.run(given))
                finally:
                    os._exit(1)
            _, status, usage = os.wait4(pid, 0)
            ended_well = status == 0 and usage.ru_maxrss * RSS_UNIT <= self.memory
        else:
            ended_well = self.run(given)
            leftovers = threading.active_count() > 1
            if leftovers or resource.getrusage(0).ru_maxrss * RSS_UNIT > self.memory:
                os._exit(1)  # neither can be undone; the kit starts another worker
        size = os.lseek(self.output, 0, os.SEEK_END)
        if not ended_well or size >= OUTPUT_BYTES or time.monotonic() - start >= self.seconds:
            return None
        output = os.pread(self.output, size, 0)
        has_no_result = self.is_function and output[:1] in (b"", b"\n")  # or none that JSON holds
        return None if has_no_result else output

    def run(self, given: bytes) -> bool:
        os.dup2(self.input, 0)
        os.dup2(self.stdout, 1)
        self.renew_streams()
        names = new_module("solution" if self.is_function else "__main__", self.path)
        ended_well = True
        try:
            if self.is_function:
                os.write(self.output, call(self.code, names, given))
            else:
                exec(self.code, names)
        except SystemExit as exit:
            ended_well = exit.code is None or (isinstance(exit.code, int) and exit.code == 0)
        except BaseException:
            ended_well = False
        return self.shut_down(names) and ended_well

    def renew_streams(self) -> None:
        """A stream is kept only while nothing tells it from a new one."""
        for name, descriptor, mode in ("stdin", 0, "r"), ("stdout", 1, "w"):
            stream = self.streams.get(name)
            is_spoilt = not stream or stream.closed or len(vars(stream)) > 1
            if is_spoilt or (name == "stdin" and self.reads):
                stream = open(descriptor, mode, 8192, "utf-8", closefd=False)  # noqa: SIM115
                for names in self.streams, vars(sys), self.saved[sys]:
                    names[name] = names[f"__{name}__"] = stream

    def shut_down(self, names: dict[str, object]) -> bool:
        """What Python does at exit, in its order. False if output was lost."""
        while threading.active_count() > 1:
            running = [t for t in threading.enumerate()[1:] if not t.daemon]
            if not running:
                break
            running[0].join()
        atexit._run_exitfuncs()
        atexit._clear()
        flushed = flush(sys.stdout)
        self.restore()
        names.clear()  # closes, and so flushes, the files that the solution opened
        if self.forks:
            gc.collect()
        return flush(self.streams["stdout"]) and flushed

    def restore(self) -> None:
        for module, saved in self.saved.items():
            names = module.__dict__
            if names != saved:
                names.update(saved)
                for name in names.keys() - saved.keys():
                    del names[name]
        sys.setrecursionlimit(self.depth)
        allow_digits(self.digits)
        threading.stack_size(0)


def flush(stream: Any) -> bool:
    try:
        if not getattr(stream, "closed", False):
            stream.flush()
    except ValueError:  # detached, to be wrapped anew
        pass
    except Exception:
        return False
    return True


def main(
    replies: str, bell: str, style: str, path: str, copy: str, seconds: str, memory: str, tier: str
) -> None:
    line, source = Line(replies, bell), read(copy)
    # PyPy closes a dropped file at some later time, which would hit another case.
    forks = tier == "fork" or (sys.implementation.name == "pypy" and "open" in source)
    host = Host(style, path, source, float(seconds), float(memory), forks)
    if hasattr(gc, "freeze"):
        gc.freeze()  # so that a collection in a forked copy has little to look at
    line.serve({"solve": host.solve})
