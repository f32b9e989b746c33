"""The judge's end of two named pipes to a solution: what `send` and `receive` do."""

import contextlib
import fcntl
import os
import re
import select
import signal
import termios
import time
from collections import deque
from collections.abc import Callable

from submitkit.process.launcher import LAST_WORD_SECONDS, OUTPUT_BYTES
from submitkit.process.posix.supervisor import Clock, Family, read_proc
from submitkit.process.wire import DIALOGUE_LINES, INPUT_MEGABYTES, JUDGE, SOLUTION
from submitkit.translation import tr

LOOK_SECONDS = 0.02  # between two looks at the solution's process
WAKING_SECONDS = 1e-4  # of each wait: for a line to cross a pipe is the machine's time
KEPT_LINES, KEPT_BYTES = 16, 1000  # of the dialogue's end, and of each of its lines
CORE_FIELD = 36  # of /proc/PID/stat, after the name


class Over(BaseException):
    """The dialogue is cut short, for one of these reasons: "end", "idle", "time" or "output"."""


def share_a_core(pid: int) -> None:
    """Put both sides on one core, on Linux.

    Waking another core for each line can triple the time.
    """
    with contextlib.suppress(OSError, IndexError):
        core = int(read_proc(pid, "stat").rpartition(b")")[2].split()[CORE_FIELD])
        for one in pid, 0:
            os.sched_setaffinity(one, {core})


class Dialogue:
    def __init__(
        self, record: str, limit: float, is_shown: bool, on_look: Callable[[float], object]
    ) -> None:
        """Open the pipes. `on_look` is told how many seconds the judge has taken so far."""
        self.record, self.limit, self.is_shown, self.on_look = record, limit, is_shown, on_look
        # The solution opens them in the same order, once it has written down its pid.
        self.to, self.back = open(f"{record}/to", "wb", 0), open(f"{record}/from", "rb", 0)  # noqa: SIM115
        os.set_blocking(self.to.fileno(), False)
        with open(f"{record}/pid") as file:
            self.pid = int(file.read())
        share_a_core(self.pid)
        self.unsent, self.unread, self.has_closed = bytearray(), bytearray(), False
        self.last: deque[bytes] = deque(maxlen=KEPT_LINES)
        self.said = {JUDGE: 0, SOLUTION: 0}  # lines
        self.size, self.seconds, self.waited, self.charged = 0, 0.0, 0.0, 0.0
        self.clock, self.own_clock, self.looked = Clock(True), Clock(True), time.monotonic()
        self.over: Over | None = None

    def send(self, *values: object, sep: str = " ", end: str = "\n", flush: bool = True) -> None:
        """Send a line. This never waits, so a solution that reads late cannot block the judge."""
        data = (sep.join(map(str, values)) + end).encode()
        for line in data.splitlines():
            self.note(JUDGE, line)
        self.unsent += data
        if len(self.unsent) > INPUT_MEGABYTES << 20:
            raise OverflowError(
                tr("over {megabytes} MB are sent and not read", megabytes=INPUT_MEGABYTES)
            )
        self.write()

    def receive(self) -> str:
        end = self.unread.find(b"\n")
        while end < 0 and not self.has_closed:
            searched = len(self.unread)
            self.wait()
            end = self.unread.find(b"\n", searched)
        if not self.unread or self.said[SOLUTION] >= DIALOGUE_LINES:
            self.stop("output" if self.unread else "end")
        end = len(self.unread) if end < 0 else end
        line = bytes(self.unread[:end]).rstrip()
        del self.unread[: end + 1]
        self.note(SOLUTION, line)
        return line.decode(errors="replace")

    def finish(self) -> bool:
        """Wait for the solution's end. Returns whether it had nothing more to say."""
        while not self.unread.strip() and not (self.has_closed and self.is_gone()):
            self.unread.clear()
            if not self.unsent:
                self.to.close()
            self.wait()
        return not self.unread.strip()

    def close(self) -> None:
        """End the solution before it can trip over the closed pipes."""
        if rest := bytes(self.unread[:KEPT_BYTES]).strip():
            self.note(SOLUTION, rest.splitlines()[0])
        with contextlib.suppress(OSError):  # It has ended.
            if self.over:  # The signal has it write down where it is, and end.
                os.kill(self.pid, signal.SIGUSR1)
                deadline = time.monotonic() + LAST_WORD_SECONDS
                while not self.is_gone() and time.monotonic() < deadline:
                    time.sleep(0.001)
            os.kill(self.pid, signal.SIGKILL)

    def stop(self, why: str) -> None:
        self.over = self.over or Over(why)
        raise self.over

    def is_gone(self) -> bool:
        try:
            os.kill(self.pid, 0)
        except OSError:
            return True
        return False

    def write(self) -> None:
        try:
            del self.unsent[: self.to.write(self.unsent) or 0]
        except BrokenPipeError:  # It need not read everything.
            self.unsent.clear()

    def wait(self) -> None:
        """Wait a little while, or until something has moved."""
        began, reading = time.monotonic(), [] if self.has_closed else [self.back]
        pause = LOOK_SECONDS if reading else 0.001
        ready, free, _ = select.select(reading, [self.to] if self.unsent else [], [], pause)
        now = time.monotonic()
        self.waited += now - began
        self.charged += max(0, now - began - WAKING_SECONDS)
        if free:
            self.write()
        if ready:
            data = self.back.read(1 << 16)
            self.unread += data
            self.size, self.has_closed = self.size + len(data), not data
        if self.size > OUTPUT_BYTES:
            self.stop("output")
        if now - self.looked >= LOOK_SECONDS:
            self.look(now)
        # It may have spoken just before it began to wait, so the pipe is asked once more.
        is_stuck = reading and not (ready or free) and self.waits_too()
        if is_stuck and not select.select(reading, [], [], LOOK_SECONDS)[0] and self.waits_too():
            self.stop("idle")

    def look(self, now: float) -> None:
        """Update the solution's time: the judge's wait, less both sides' waits for a core."""
        self.looked = now
        self.own_clock.read(now, {os.getpid()})
        theirs = self.charged - sum(self.own_clock.waiting.values())
        self.seconds = self.clock.read(self.clock.start + theirs, {self.pid})
        self.on_look(now - self.clock.start - self.waited)
        if self.seconds > self.limit:
            self.stop("time")

    def waits_too(self) -> bool:
        """Check, on Linux, whether the solution reads an empty pipe and does nothing else."""
        places = [read_proc(self.pid, f"task/{one}/wchan") for one in self.clock.running]
        is_reading = [bool(re.search(rb"pipe_(read|wait)", place)) for place in places]
        is_still = all(a or not b or b"futex" in b for a, b in zip(is_reading, places))
        if self.to.closed or not (any(is_reading) and is_still):
            return False
        is_empty = not any(fcntl.ioctl(self.to, termios.FIONREAD, bytes(4)))
        return is_empty and len(Family(self.pid).members()) == 1

    def note(self, who: bytes, line: bytes) -> None:
        self.said[who] += 1
        self.last.append(who + line[:KEPT_BYTES])
        if self.is_shown:  # The order puts it among the solution's errors (see Tail).
            with (
                open(f"{self.record}/out", "ab") as out,
                open(f"{self.record}/order", "a") as order,
            ):
                out.write(who + line + b"\n")
                print(os.path.getsize(f"{self.record}/err"), out.tell(), file=order)
