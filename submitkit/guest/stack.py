"""Writing down where a solution is, when the launcher says that its time has run out."""

from __future__ import annotations

import faulthandler
import os
import sys

from submitkit.guest.family import signal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

BEFORE_THE_LIMIT = 0.9  # the timer misses the interpreter's start


def dump_stack_when_asked(record: str, also_after: float) -> None:
    """faulthandler needs no help from the interpreter, which may be deep in one long call.

    `also_after`: the seconds of a limit that it is let go past; 0 if there is none.
    """
    stack = os.open(f"{record}/stack", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)

    def dump(*_: object) -> None:
        # This very call is on the main thread, which goes last.
        tops = sorted(sys._current_frames().values(), key=lambda top: top.f_code is dump.__code__)
        for top in tops:
            frame: FrameType | None = top
            while frame:
                code = frame.f_code
                where = f'File "{code.co_filename}", line {frame.f_lineno} in {code.co_name}\n'
                os.write(stack, where.encode("ascii", "backslashreplace"))
                frame = frame.f_back
            os.write(stack, b"\n")
        os._exit(1)

    if sys.implementation.name == "pypy":  # whose faulthandler knows only where functions start
        signal.signal(signal.SIGUSR1, dump)
    else:
        faulthandler.register(signal.SIGUSR1, stack, all_threads=True, chain=True)
        if also_after:
            faulthandler.register(signal.SIGPROF, stack, all_threads=True)
            signal.setitimer(signal.ITIMER_PROF, also_after * BEFORE_THE_LIMIT)
