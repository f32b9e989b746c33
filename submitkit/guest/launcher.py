"""Run commands within limits of time, memory and output, and leave no process behind.

For each job it prints one line: why it ended, the exit status, seconds, peak bytes, and how far
standard input was read.

The launcher is a small process of its own because a child's peak memory starts at its parent's,
and because it must clean up even when the kit is killed. Memory is watched, not limited with
RLIMIT_AS, which would refuse the 256 MB thread stack that deep recursion commonly asks for.
"""

from __future__ import annotations

import marshal
import os
import resource
import select
import sys
import time

from submitkit.guest.family import RSS_UNIT, Clock, Family, adopt_orphans, signal, weigh

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

OUTPUT_BYTES = 128 << 20
PROCESSES = 64
FILL_RATE = 8e9  # bytes a second: look again before memory could pass the limit by much


def set_limit(kind: int, wanted: int) -> None:
    """As near to what is wanted as the hard limit lets this user come."""
    for most in wanted, resource.getrlimit(kind)[1]:
        try:
            resource.setrlimit(kind, (most, most))
            return
        except (ValueError, OSError):
            continue


def become(job: dict[str, Any], streams: list[int]) -> None:
    os.setsid()
    for target, descriptor in enumerate(streams):
        os.dup2(descriptor, target)
    if not 0 <= resource.getrlimit(resource.RLIMIT_FSIZE)[1] < OUTPUT_BYTES:
        set_limit(resource.RLIMIT_FSIZE, OUTPUT_BYTES)
    set_limit(resource.RLIMIT_CORE, 0)
    if job["stack"]:
        set_limit(resource.RLIMIT_STACK, job["stack"])
    env, cwd = dict(os.environ), job["cwd"]
    if job["is_isolated"]:
        env = {name: value for name, value in env.items() if not name.startswith("PYTHON")}
        cwd = f"{cwd}/work-{os.getpid()}-{time.monotonic_ns()}"
        os.mkdir(cwd)
    os.chdir(cwd)
    os.execvpe(job["command"][0], job["command"], {**env, **job["env"], "PWD": cwd})


def spawn(job: dict[str, Any], streams: list[int]) -> int:
    pid = os.fork()
    if pid == 0:
        try:
            become(job, streams)
        except OSError as error:
            print(error, file=sys.stderr, flush=True)
        finally:
            os._exit(127)
    return pid


class Supervisor:
    def __init__(self, kit: int) -> None:
        self.kit = kit
        if os.getsid(0) != os.getpid():
            os.setsid()  # out of the reach of whatever kills the kit's process group
        adopt_orphans()
        self.signals, wake = os.pipe()
        os.set_blocking(wake, False)
        signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
        for number in signal.SIGCHLD, signal.SIGTERM, signal.SIGINT, signal.SIGHUP:
            signal.signal(number, lambda *_: None)

    def run(self, job: dict[str, Any]) -> None:
        given = job["stdin"]
        stdin = os.open(given, os.O_RDONLY) if isinstance(given, str) else os.dup(given)
        flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
        outputs = [os.open(path, flags, 0o600) for path in job["outputs"]]
        family = Family(spawn(job, [stdin, *outputs]))
        try:
            ending = self.watch(family, job, outputs)
            if ending[0] == "time":
                self.ask_where(family)
        finally:
            family.kill()
        try:
            offset = os.lseek(stdin, 0, os.SEEK_CUR)
        except OSError:  # a pipe or a terminal
            offset = -1
        for descriptor in [stdin, *outputs]:
            os.close(descriptor)
        print(*ending, offset, flush=True)

    def watch(
        self, family: Family, job: dict[str, Any], outputs: list[int]
    ) -> tuple[str, int, float, int]:
        clock, limit, memory, peak = Clock(job["counts_idle"]), job["seconds"], job["memory"], 0
        while True:
            longest = 0.05 if limit < float("inf") else 0.2  # a worker's time is not measured
            pause = max(0.005, min(longest, (memory - peak) / FILL_RATE))
            select.select([self.signals], [], [], pause)
            now, members = time.monotonic(), family.members()
            seconds = clock.read(now, {family.leader, *members})
            # Only now, since listing the members may have run `ps`, whose end is a signal too.
            self.take_signals()
            pid, status, usage = os.wait4(family.leader, os.WNOHANG)
            peak = max(peak, usage.ru_maxrss * RSS_UNIT if pid else weigh(members, memory))
            if pid:
                seconds = max(seconds, usage.ru_utime + usage.ru_stime)
            code = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
            for reason, holds in (
                ("output", any(os.fstat(output).st_size >= OUTPUT_BYTES for output in outputs)),
                ("memory", peak > memory),
                ("time", seconds > limit),
                ("processes", len(members) > PROCESSES),
                ("exit", pid),
            ):
                if holds:
                    return reason, code, seconds, peak

    def ask_where(self, family: Family) -> None:
        """On this signal a solution writes down its stack and ends (see guest/stack.py)."""
        if family.leader in family.members():
            self.take_signals()
            os.kill(family.leader, signal.SIGUSR1)
            select.select([self.signals], [], [], 0.5)

    def take_signals(self) -> None:
        """Any but SIGCHLD ends the launcher, as does the end of the kit."""
        is_ready = select.select([self.signals], [], [], 0)[0]
        numbers = set(os.read(self.signals, 4096)) if is_ready else set()
        if numbers - {signal.SIGCHLD} or os.getppid() != self.kit:
            sys.exit(1)


def main(kit: int, job: dict[str, Any] | None) -> None:
    """`kit` is the kit's pid. Without a job, they come one a line on standard input."""
    supervisor = Supervisor(kit)
    try:
        for one in [job] if job else (marshal.loads(bytes.fromhex(line)) for line in sys.stdin):
            supervisor.run(one)
    except OSError as error:  # such as a full disk
        os.write(1, f"error {error.strerror}\n".encode())
