"""One job after another, each in a session of its own.

Memory is watched, not limited with RLIMIT_AS, which would refuse the 256 MB thread stack that deep
recursion commonly asks for.
"""

from __future__ import annotations

import os
import resource
import select
import sys
import time

from submitkit.process.posix.family import Clock, Family, adopt_orphans, set_limit, weigh
from submitkit.process.posix.inside import RSS_UNIT, exit_status, signal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CPU_MARGIN = 1.2  # seconds, since the system counts whole ones and must not come first


class Supervisor:
    def __init__(self, kit: int) -> None:
        """`kit` is the kit's pid."""
        self._kit = kit
        if os.getsid(0) != os.getpid():
            os.setsid()  # out of the reach of whatever kills the kit's process group
        adopt_orphans()
        self._signals, wake = os.pipe()
        os.set_blocking(wake, False)
        signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
        for number in signal.SIGCHLD, signal.SIGTERM, signal.SIGINT, signal.SIGHUP:
            signal.signal(number, lambda *_: None)

    def start(self, job: dict[str, Any], streams: list[int]) -> None:
        """Raises OSError if the program cannot be started."""
        failure, theirs = os.pipe()  # It closes by itself once the program starts.
        pid = os.fork()
        if pid == 0:
            try:
                _become(job, streams)
            except OSError as error:
                os.write(theirs, str(error.errno).encode())
            finally:
                os._exit(127)
        self._family, self._memory = Family(pid), job["memory"]
        self._clock = Clock(job["counts_idle"])
        os.close(theirs)
        with open(failure, "rb", buffering=0) as pipe:
            number = int(pipe.read() or 0)
        if number:
            raise OSError(number, os.strerror(number))

    def look(self, pause: float) -> tuple[int | None, float, int, int]:
        """After the pause or the job's end: its status if any, seconds, bytes and processes."""
        family = self._family
        select.select([self._signals], [], [], pause)
        now, members = time.monotonic(), family.members()
        seconds = self._clock.read(now, {family.leader, *members})
        # Only now, since listing the members may have run `ps`, whose end is a signal too.
        self._take_signals()
        pid, status, usage = os.wait4(family.leader, os.WNOHANG)
        if not pid:
            return None, seconds, weigh(members, self._memory), len(members)
        code = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        seconds = max(seconds, usage.ru_utime + usage.ru_stime)
        return exit_status(code), seconds, usage.ru_maxrss * RSS_UNIT, len(members)

    def ask_where(self, timeout: float) -> None:
        """A solution answers by writing down its stack and ending (see inside.py)."""
        if self._family.leader in self._family.members():
            self._take_signals()
            os.kill(self._family.leader, signal.SIGUSR1)
            select.select([self._signals], [], [], timeout)

    def end(self) -> None:
        """Returns when no process of the job is left."""
        self._family.kill()

    def _take_signals(self) -> None:
        """Any but SIGCHLD ends the launcher, as does the end of the kit."""
        is_ready = select.select([self._signals], [], [], 0)[0]
        numbers = set(os.read(self._signals, 4096)) if is_ready else set()
        if numbers - {signal.SIGCHLD} or os.getppid() != self._kit:
            sys.exit(1)


def _become(job: dict[str, Any], streams: list[int]) -> None:
    os.setsid()
    for target, descriptor in enumerate(streams):
        os.dup2(descriptor, target)
    if not 0 <= resource.getrlimit(resource.RLIMIT_FSIZE)[1] < job["output"]:
        set_limit(resource.RLIMIT_FSIZE, job["output"])
    set_limit(resource.RLIMIT_CORE, 0)
    if job["stack"]:
        set_limit(resource.RLIMIT_STACK, job["stack"])
    if not job["counts_idle"] and job["seconds"] < float("inf"):
        # Without /proc, as on macOS, nothing else sees the processor time of a running job.
        set_limit(resource.RLIMIT_CPU, int(job["seconds"] + CPU_MARGIN), grace=1)
    os.chdir(job["cwd"])
    os.execvpe(job["command"][0], job["command"], job["env"])
