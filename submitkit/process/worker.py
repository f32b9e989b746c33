"""The kit's side of a long-lived process that answers batches of requests (see process/wire.py)."""

import contextlib
import math
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from submitkit.errors import KitError
from submitkit.process import inside, kit, work
from submitkit.process.jobs import Exit, Job, Limit, call_main, start_launcher
from submitkit.process.wire import pack, scratch_file, unpack
from submitkit.translation import tr, translatable

HELPER_MEGABYTES = 4096  # for a checker, a reference or a compiler
START_SECONDS = 30
POLL_SECONDS = 0.01
NO_ROOM = translatable(
    "a temporary file was cut short, so there is no verdict; make room on the disk, or raise the"
    " limit on the size of files (`ulimit -f`)"
)


class Halt(Enum):
    """Why a request got no reply. All but a fault end the batch."""

    FAULT = auto()
    LATE = auto()
    DIED = auto()
    OUT_OF_MEMORY = auto()


class Stopped(NamedTuple):
    """What stands in the place of a reply."""

    halt: Halt
    message: str = ""

    @classmethod
    def of(cls, message: str, is_late: bool = False) -> "Stopped":
        return cls(Halt.LATE if is_late else Halt.FAULT, message)


class Worker:
    """A process that starts at once, and again whenever it is needed after a death or a `close`."""

    def __init__(self, job: Callable[[list[int]], Job]) -> None:
        self._job = job  # from the descriptors of its wire
        self._launcher: subprocess.Popen[bytes] | None = None
        self._start()

    def _start(self) -> None:
        self._replies = scratch_file()
        self._done, their_end = os.pipe()
        self._ready = self.is_busy = False
        wire = self._replies, their_end
        self._launcher = start_launcher(self._job(list(map(kit.shared, wire))), wire)
        os.close(their_end)

    def send(self, verb: str, items: Sequence[Any], deadline: float = math.inf) -> None:
        """Send a batch.

        Past the deadline, a `time.time()`, the worker ends the item in hand and stops.
        """
        if self.is_busy:
            self.close()
        if self._launcher is None:
            self._start()
        assert self._launcher and self._launcher.stdin
        self.is_busy, self._count, self._sent = True, len(items), time.time()
        self._ready = self._ready or self._wait(START_SECONDS) is None
        os.ftruncate(self._replies, 0)
        os.lseek(self._replies, 0, os.SEEK_SET)  # The worker shares this position.
        if self._ready:
            with contextlib.suppress(OSError):  # It has died, as `receive` will find.
                self._launcher.stdin.write(pack((verb, items, deadline)))
                self._launcher.stdin.flush()
        self._sent = time.time()

    def has_replied(self) -> bool:
        """Check whether `receive` is due, and would not wait."""
        return self.is_busy and kit.is_readable(self._done, 0)

    def receive(self, timeout: float) -> list[Any]:
        """Return replies to the first items, one at least.

        No item gets more than `timeout` seconds.
        """
        stopped = self._wait(timeout)
        size = os.fstat(self._replies).st_size
        if stopped:
            self._stop()  # first, since reading may move the position at which it writes
        replies, is_cut = unpack(inside.pread(self._replies, size, 0))
        if is_cut and (stopped is None or stopped.halt is Halt.DIED):
            self.close()
            raise KitError(tr(NO_ROOM))
        replies = [Stopped.of(**reply) if type(reply) is dict else reply for reply in replies]
        self.is_busy = False
        if stopped:
            self.close()
            replies.append(stopped)
        return replies[: self._count]

    def _wait(self, timeout: float) -> Stopped | None:
        size, last_sign_of_life = 0, self._sent
        while not kit.is_readable(self._done, POLL_SECONDS):
            before, size = size, os.fstat(self._replies).st_size
            if size > before:
                last_sign_of_life = time.time()
            if time.time() - last_sign_of_life > timeout:
                work.add(timeout)
                return Stopped(Halt.LATE)
        if milliseconds := os.read(self._done, 4):
            work.add(int.from_bytes(milliseconds, "little") / 1000)
            return None
        assert self._launcher and self._launcher.stdout
        line = self._launcher.stdout.read()
        is_large = bool(line) and Exit.read(line).limit is Limit.MEMORY
        return Stopped(Halt.OUT_OF_MEMORY if is_large else Halt.DIED)

    def _stop(self) -> None:
        if self._launcher:
            self._launcher.terminate()
            self._launcher.wait()

    def close(self) -> None:
        self._stop()
        launcher, self._launcher, self.is_busy = self._launcher, None, False
        if launcher:
            with contextlib.suppress(OSError), launcher:
                os.close(self._done)
                os.close(self._replies)


def helper(module: str, like: Job, **arguments: object) -> Worker:
    """Start one of the kit's modules as a worker, with the surroundings of the job `like`."""

    def job(wire: list[int]) -> Job:
        command = [
            sys.executable,
            "-X",
            "utf8",
            *call_main(module, descriptors=wire, **arguments),
        ]
        return like._replace(command=command)

    return Worker(job)
