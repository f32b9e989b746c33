"""For a run that someone is watching: prints in their order, and a debugger on the terminal."""

from __future__ import annotations

import atexit
import io
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CATCH_UP_SECONDS = 0.1  # for the kit to show what has been printed, before a prompt


class MarkedErrors(io.FileIO):
    """Standard error, with a note in a third file of how it interleaves with standard output."""

    def __init__(self, record: str) -> None:
        super().__init__(2, "w", closefd=False)
        self.stdout, self.out, self.size = sys.stdout, os.open(f"{record}/out", os.O_RDONLY), 0
        self.order = os.open(f"{record}/order", os.O_WRONLY | os.O_APPEND)

    def write(self, data: Any) -> int:
        try:  # noqa: SIM105
            self.stdout.flush()
        except ValueError:  # The solution has closed or detached it.
            pass
        if self.size != os.fstat(self.out).st_size:
            self.size = os.fstat(self.out).st_size
            os.write(self.order, b"%d %d\n" % (os.fstat(2).st_size, self.size))
        return super().write(data)


def show_prints(record: str) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    # Without this file, it left by a way that would have lost what was still in a buffer.
    atexit.register(os.open, f"{record}/ended", os.O_CREAT)
    errors = MarkedErrors(record)
    sys.stderr = io.TextIOWrapper(errors, "utf-8", "backslashreplace", write_through=True)


def allow_debugging(terminal: int | None) -> None:
    """Make `breakpoint()` use the terminal itself, since standard input feeds the solution."""
    import pdb

    class Debugger(pdb.Pdb):
        def setup(self, *arguments: Any) -> None:  # at each stop
            sys.stdout.flush()
            time.sleep(CATCH_UP_SECONDS)
            super().setup(*arguments)

    def stop(*_: object, **__: object) -> None:
        if terminal is None:
            print("breakpoint() is skipped, as there is no terminal", file=sys.stderr)
        else:
            keys, screen = (open(terminal, mode, closefd=False) for mode in "rw")  # noqa: SIM115
            Debugger(stdin=keys, stdout=screen, nosigint=True).set_trace(sys._getframe(1))

    sys.breakpointhook = pdb.set_trace = stop
