"""What the process of a solution or a worker needs from the system."""

from __future__ import annotations

import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal as signal
    from types import FrameType
    from typing import Callable
else:
    import _signal as signal  # `signal` adds only enums, and half as much again to every launch

RSS_UNIT = 1 if sys.platform == "darwin" else 1024  # of ru_maxrss, in bytes
LAST_CALLS = signal.SIGUSR1, signal.SIGXCPU  # The launcher sends one, and the system the other.

pread, pwrite = os.pread, os.pwrite
call_clock = time.process_time  # for a call that may take less than a millisecond


def inherited(number: int) -> int:
    """Return the descriptor that `kit.shared` has given this number."""
    return number


def as_on_the_judge(printed: bytes) -> bytes:
    """Return a program's output, without what the system has added to it."""
    return printed


def exit_status(code: int) -> int:
    """Return how a process has ended, as Linux would: a crash is a signal's negative number."""
    overflowed = code == -signal.SIGBUS and sys.platform == "darwin"
    return -signal.SIGSEGV if overflowed else code


def allow_any_thread_stack() -> None:
    """Let `threading.stack_size` take any size that Linux takes."""


def memory_gauge() -> Callable[[], int]:
    """Return a function that gives this process's peak memory, in bytes."""
    from resource import RUSAGE_SELF, getrusage

    return lambda: getrusage(RUSAGE_SELF).ru_maxrss * RSS_UNIT


def alarm_for(handler: Callable[[int, FrameType | None], None]) -> Callable[[int], object]:
    """Return a function to run the handler on the main thread in so many seconds; 0 is never."""
    signal.signal(signal.SIGALRM, handler)
    return signal.alarm


def note_stack_when_asked(file: int, write_stack: Callable[[], None], also_after: float) -> None:
    """Note the stack and end on `Supervisor.ask_where`. Unless 0, note it after so long too."""

    def last_word(*_: object) -> None:
        write_stack()
        os._exit(1)

    if sys.implementation.name == "pypy":  # whose faulthandler knows only where functions start
        for number in LAST_CALLS:
            signal.signal(number, last_word)
        return
    import faulthandler  # It needs no help from the interpreter, which may be in one long call.

    for number in LAST_CALLS:
        faulthandler.register(number, file, all_threads=True, chain=True)
    if also_after:
        faulthandler.register(signal.SIGPROF, file, all_threads=True)
        signal.setitimer(signal.ITIMER_PROF, also_after)
