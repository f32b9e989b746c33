"""Several workers that answer as one."""

import math
import os
from collections.abc import Sequence
from typing import Any

from submitkit.process.worker import Stopped, Worker


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


class Pool:
    def __init__(self, *workers: Worker) -> None:
        self.workers = list(workers)

    def send(self, verb: str, items: Sequence[Any], deadline: float = math.inf) -> None:
        self._count, self._busy = len(items), self.workers[: len(items)]
        for first, worker in enumerate(self._busy):
            worker.send(verb, items[first :: len(self._busy)], deadline)

    def receive(self, patience: float) -> tuple[list[Any], Stopped | None]:
        """The replies up to the first item that has none, and why that has none."""
        merged: list[Any] = [None] * self._count
        known, why, step = self._count, None, len(self._busy)
        for first, worker in enumerate(self._busy):
            replies, stopped = worker.receive(patience)
            end = first + len(replies) * step
            merged[first:end:step] = replies
            if end < known:
                known, why = end, stopped
        return merged[:known], why

    def resize(self, count: int) -> None:
        """End all but the first `count` workers."""
        while len(self.workers) > count:
            self.workers.pop().close()
