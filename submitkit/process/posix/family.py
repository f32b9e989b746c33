"""The processes that descend from this one: finding, limiting, measuring and ending them."""

from __future__ import annotations

import os
import resource
import sys
import time

from submitkit.process.posix.inside import signal

PAGE = os.sysconf("SC_PAGE_SIZE")
PR_SET_CHILD_SUBREAPER = 36


def read_proc(pid: int, name: str) -> bytes:
    try:
        with open(f"/proc/{pid}/{name}", "rb", buffering=0) as file:
            return file.read()
    except OSError:
        return b""


def set_limit(kind: int, wanted: int, grace: int = 0) -> None:
    """As near to what is wanted as this user may come. The hard limit is higher by `grace`."""
    highest = resource.getrlimit(kind)[1]
    for limits in (wanted, wanted + grace), (highest, highest):
        try:
            resource.setrlimit(kind, limits)
            return
        except (ValueError, OSError):
            continue


def adopt_orphans() -> None:
    """On Linux, keep even a process that detaches itself among our descendants."""
    if sys.platform == "linux":
        try:
            import ctypes
        except ImportError:
            return
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


class Family:
    def __init__(self, leader: int) -> None:
        self.leader = leader  # our child, which leads its own process group
        self.strangers: set[str] = set()
        self.table = self.from_proc if os.path.exists("/proc/self/stat") else self.from_ps

    def from_proc(self) -> dict[int, tuple[int, int, int]]:
        """pid → parent, group and resident bytes, for live processes not known to be strangers."""
        names = set(os.listdir("/proc"))
        self.strangers &= names
        table = {}
        for name in filter(str.isdigit, names - self.strangers):
            fields = read_proc(int(name), "stat").rpartition(b")")[2].split()
            if fields and (fields[0] != b"Z" or int(fields[17]) > 1):  # or it still has threads
                table[int(name)] = int(fields[1]), int(fields[2]), int(fields[21]) * PAGE
        return table

    def from_ps(self) -> dict[int, tuple[int, int, int]]:
        with os.popen("exec ps -A -o pid= -o ppid= -o pgid= -o rss= -o state=") as ps:
            rows = [[*map(int, row[:4])] for row in map(str.split, ps) if row[4][0] != "Z"]
        # Our own group holds ps itself.
        return {pid: (up, group, kb << 10) for pid, up, group, kb in rows if group != os.getpid()}

    def members(self) -> dict[int, int]:
        """pid → resident bytes."""
        table, me = self.table(), os.getpid()
        found: dict[int, int] = {}
        while True:
            more = {
                pid: size
                for pid, (parent, group, size) in table.items()
                if pid not in found and (parent == me or parent in found or group == self.leader)
            }
            if not more:
                break
            found.update(more)
        for pid, (parent, _, _) in table.items():
            # A process whose parent has just gone may yet turn out to be ours.
            if pid not in found and (
                not parent or parent in table or str(parent) in self.strangers
            ):
                self.strangers.add(str(pid))
        return found

    def kill(self) -> None:
        victims = [-self.leader]
        while victims:
            for pid in victims:
                try:  # noqa: SIM105 (importing contextlib would slow every launch)
                    os.kill(pid, signal.SIGKILL)
                except OSError:
                    pass
            victims = [*self.members()]
        try:
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
        except ChildProcessError:
            pass


class Clock:
    """A run's time. Waiting for a core is the machine's doing, so it does not count."""

    def __init__(self, counts_idle: bool) -> None:
        self.start = time.monotonic() if counts_idle else float("inf")
        self.running: dict[str, float] = {}  # seconds by thread, kept after it has ended
        self.waiting: dict[str, float] = {}

    def read(self, now: float, pids: set[int]) -> float:
        for pid in pids:
            try:
                threads = os.listdir(f"/proc/{pid}/task")
            except OSError:
                continue
            for thread in threads:
                if fields := read_proc(pid, f"task/{thread}/schedstat").split():
                    self.running[thread] = int(fields[0]) / 1e9
                    self.waiting[thread] = int(fields[1]) / 1e9
        # Threads may wait side by side, which takes off too much; CPU time is the floor.
        return max(now - self.start - sum(self.waiting.values()), sum(self.running.values()))


def weigh(members: dict[int, int], limit: float) -> int:
    """Bytes in use. Pages that forked processes share count once where that decides the verdict."""
    if len(members) < 2 or sum(members.values()) <= limit:
        return max(members.values(), default=0)
    shares = (read_proc(pid, "smaps_rollup").partition(b"\nPss:")[2].split() for pid in members)
    return sum(int(share[0]) << 10 for share in shares if share) or sum(members.values())
