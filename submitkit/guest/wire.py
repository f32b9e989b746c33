"""A worker's side of its conversation with the kit.

A batch of requests arrives on standard input. Each reply is appended to a file, which survives
the worker's death and wakes nobody, and a byte on the bell pipe says that the batch is done.
"""

from __future__ import annotations

import marshal
import os
import time
from typing import Any, Callable

VERSION = 2  # of marshal: one that every supported interpreter reads and writes
BATCH_BYTES = 16 << 20  # of replies; the rest of a batch goes unanswered


class Stop(BaseException):
    """Ends a batch. The arguments, a kind ("late" or "fault") and a message, go to the kit."""


def scratch_file() -> int:
    """A regular file without a name, in memory where the system allows it."""
    try:
        return os.memfd_create("submitkit")
    except (AttributeError, OSError):
        import tempfile

        with tempfile.TemporaryFile() as file:
            return os.dup(file.fileno())


def pack(message: Any) -> bytes:
    data = marshal.dumps(message, VERSION)
    return len(data).to_bytes(4, "little") + data


def unpack(data: bytes) -> list[Any]:
    """The whole messages in `data`."""
    messages: list[Any] = []
    start = 4
    while True:
        end = start + int.from_bytes(data[start - 4 : start], "little")
        if end > len(data):
            return messages
        messages.append(marshal.loads(data[start:end]))
        start = end + 4


class Line:
    """Takes over the descriptors that the kit passed, before any of the user's code runs."""

    def __init__(self, replies: str, bell: str) -> None:
        self.replies, self.bell = int(replies), int(bell)
        self.requests = open(os.dup(0), "rb")  # noqa: SIM115
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def serve(self, handlers: dict[str, Callable[[Any], Any]]) -> None:
        write, now = os.write, time.time
        while True:
            write(self.bell, b".")
            size = int.from_bytes(self.requests.read(4), "little")
            if not size:
                return
            verb, items, deadline = marshal.loads(self.requests.read(size))
            handle, room = handlers[verb], BATCH_BYTES
            try:
                for item in items:
                    room -= write(self.replies, pack(handle(item)))
                    if room < 0 or now() > deadline:
                        break
            except Stop as stop:
                write(self.replies, pack({"stop": stop.args}))
