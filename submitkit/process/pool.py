"""Several workers that answer as one."""

import math
import os
from collections.abc import Callable, Sequence
from itertools import chain, takewhile, zip_longest
from typing import Any

from submitkit.process.worker import Worker

MOST_WORKERS = 4  # since each may fill its limit of memory


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


class Pool:
    def __init__(self, spawn: Callable[[], Worker]) -> None:
        self._spawn = spawn
        self._workers: list[Worker] = []

    def start(self, count: int) -> None:
        """So that they are ready by the time they are needed."""
        self._workers += [self._spawn() for _ in range(count - len(self._workers))]

    def send(
        self, verb: str, items: Sequence[Any], deadline: float = math.inf, spread: bool = True
    ) -> None:
        """Deal the items out like cards; without `spread`, all to one worker."""
        count = min(cores(), MOST_WORKERS, len(items)) if spread else 1
        self.start(count)
        self._busy = self._workers[:count]
        for first, worker in enumerate(self._busy):
            worker.send(verb, items[first::count], deadline)

    def receive(self, timeout: float) -> list[Any]:
        """The replies in order, up to the first item that has none."""
        hands = [worker.receive(timeout) for worker in self._busy]
        replies = chain.from_iterable(zip_longest(*hands, fillvalue=self))
        return list(takewhile(lambda reply: reply is not self, replies))

    def close(self) -> None:
        while self._workers:
            self._workers.pop().close()
