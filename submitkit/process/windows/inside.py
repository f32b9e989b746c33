"""What the process of a solution or a worker needs from Windows. Threads stand in for signals."""

from __future__ import annotations

import _thread
import _winapi
import msvcrt
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Callable

ASKING = "SUBMITKIT_ASKING"  # the variable with the handle of the launcher's event
MOST_THREAD_STACK = 255 << 20  # Python refuses 256 MB here.
ALARM_STEP = 0.05  # seconds
CRASHES = {  # each exit status, and the number of the signal that Linux sends for the same
    0xC0000005: 11,  # An access violation is SIGSEGV,
    0xC00000FD: 11,  # and so is an overflow of the stack.
    0xC0000094: 8,  # A division by zero is SIGFPE,
    0xC0000095: 8,  # and so is one that overflows.
    0xC000001D: 4,  # An illegal instruction is SIGILL.
    0xC0000409: 22,  # `abort` gives SIGABRT, which has this number here.
}

call_clock = time.perf_counter  # The processor's time moves in steps of 16 ms.


def pread(file: int, size: int, offset: int) -> bytes:
    os.lseek(file, offset, os.SEEK_SET)
    return os.read(file, size)


def pwrite(file: int, data: bytes, offset: int) -> int:
    os.lseek(file, offset, os.SEEK_SET)
    return os.write(file, data)


def inherited(number: int) -> int:
    return msvcrt.open_osfhandle(number, os.O_BINARY)


def as_on_the_judge(printed: bytes) -> bytes:
    return printed.replace(b"\r\n", b"\n")


def exit_status(code: int) -> int:
    return -CRASHES[code] if code in CRASHES else code


def allow_any_thread_stack() -> None:
    plain = _thread.stack_size
    for module in filter(None, [_thread, sys.modules.get("threading")]):
        vars(module)["stack_size"] = lambda size=0: plain(min(size, MOST_THREAD_STACK))


def memory_gauge() -> Callable[[], int]:
    from submitkit.process.windows.kernel import Process

    process = Process(os.getpid())
    return lambda: int(process.memory().peak)


def alarm_for(handler: Callable[[int, FrameType | None], None]) -> Callable[[int], object]:
    import signal

    now, sleep, due = time.monotonic, time.sleep, 0.0  # The user's code may replace them.

    def alarm(seconds: int) -> None:
        nonlocal due
        due = seconds and now() + seconds

    def ring() -> None:
        while True:
            sleep(ALARM_STEP)
            if 0 < due < now():
                alarm(0)
                signal.raise_signal(signal.SIGINT)  # the only signal that also ends a sleep

    signal.signal(signal.SIGINT, handler)
    _thread.start_new_thread(ring, ())
    return alarm


def note_stack_when_asked(file: int, write_stack: Callable[[], None], also_after: float) -> None:
    """Note the stack from a thread.

    That gets no turn during one long call into C, and notes none.
    """

    def listen(event: int) -> None:
        if also_after and _winapi.WaitForSingleObject(event, round(1000 * also_after)):
            write_stack()
        _winapi.WaitForSingleObject(event, _winapi.INFINITE)
        write_stack()
        os._exit(1)

    if ASKING in os.environ:
        _thread.start_new_thread(listen, (int(os.environ.pop(ASKING)),))
