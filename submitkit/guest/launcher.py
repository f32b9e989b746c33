"""Run a command within limits of time, memory and output, and leave no process behind.

Prints one line: why it ended, the exit status, seconds, and peak bytes.

The launcher is a small process of its own because a child's peak memory starts at its parent's,
and because it must clean up even when the kit is killed. Memory is watched, not limited with
RLIMIT_AS, which would refuse the 256 MB thread stack that deep recursion commonly asks for.
"""

from __future__ import annotations

import os
import resource
import select
import signal
import sys
import time

from submitkit.guest.family import RSS_UNIT, Family, adopt_orphans, read_proc, weigh

OUTPUT_BYTES = 128 << 20
PROCESSES = 64
FILL_RATE = 8e9  # bytes a second: look again before memory could pass the limit by much


def spawn(command: list[str], outputs: list[int]) -> int:
    pid = os.fork()
    if pid == 0:
        try:
            os.setsid()
            os.dup2(outputs[0], 1)
            os.dup2(outputs[1], 2)
            for kind, most in (resource.RLIMIT_FSIZE, OUTPUT_BYTES), (resource.RLIMIT_CORE, 0):
                if not 0 <= resource.getrlimit(kind)[1] < most:
                    resource.setrlimit(kind, (most, most))
            os.execv(command[0], command)
        except OSError as error:
            print(error, file=sys.stderr, flush=True)
        finally:
            os._exit(127)
    return pid


def watch(
    family: Family, kit: int, limit: float, memory: float, outputs: list[int], signals: int
) -> tuple[str, int, float, int]:
    start, peak, queued, seconds = time.monotonic(), 0, 0.0, 0.0
    while True:
        pause = max(0.005, min(0.05, (memory - peak) / FILL_RATE, limit - seconds))
        ready = select.select([signals], [], [], pause)[0]
        if os.getppid() != kit or (ready and set(os.read(signals, 4096)) - {signal.SIGCHLD}):
            sys.exit(1)
        # Time spent waiting for a core is the machine's doing, so it does not count.
        schedule = read_proc(family.leader, "schedstat").split()
        queued = int(schedule[1]) / 1e9 if schedule else queued
        seconds = time.monotonic() - start - queued
        pid, status, usage = os.wait4(family.leader, os.WNOHANG)
        members = {} if pid else family.members()
        peak = max(peak, usage.ru_maxrss * RSS_UNIT if pid else weigh(members, memory))
        if pid:
            seconds = max(seconds, usage.ru_utime + usage.ru_stime)
        code = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        for ending, holds in (
            ("OLE", any(os.fstat(output).st_size >= OUTPUT_BYTES for output in outputs)),
            ("MLE", peak > memory),
            ("TLE", seconds > limit),
            ("forks", len(members) > PROCESSES),
            ("exit", pid),
        ):
            if holds:
                return ending, code, seconds, peak


def main(kit: int, command: list[str], seconds: float, memory: float, files: list[str]) -> None:
    """`kit` is the pid of the kit, and `files` take standard output and standard error."""
    if os.getsid(0) != os.getpid():
        os.setsid()  # out of the reach of whatever kills the kit's process group
    adopt_orphans()
    signals, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
    for number in signal.SIGCHLD, signal.SIGTERM, signal.SIGINT, signal.SIGHUP:
        signal.signal(number, lambda *_: None)
    outputs = [os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600) for path in files]
    family = Family(spawn(command, outputs))
    try:
        ending = watch(family, kit, seconds, memory, outputs, signals)
    finally:
        family.kill()
        try:
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
        except ChildProcessError:
            pass
    print(*ending)
