"""A worker's side of its conversation with the kit.

A batch of requests arrives on standard input. Each reply is written to a file, which survives
the worker's death and wakes nobody, and a number on the `done` pipe says that the batch is over.
That number is the processor time which the batch took, in milliseconds.
"""

from __future__ import annotations

import marshal
import os
import time

from submitkit.process import inside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

INPUT_MEGABYTES = 64  # for one input, stored or generated
MARSHAL_VERSION = 2  # one that every supported interpreter reads and writes
BATCH_BYTES = 16 << 20  # of replies; the rest of a batch goes unanswered
DIALOGUE_LINES = 1_000_000  # of an interactive problem
JUDGE, SOLUTION = b"judge: ", b"  you: "  # before each of those lines


class Stop(BaseException):
    """The signal that a request gets no reply."""

    def __init__(self, message: str = "", is_late: bool = False) -> None:
        self.message, self.is_late = message, is_late


def scratch_file() -> int:
    """Open a regular file without a name, in memory where the system allows it."""
    try:
        return os.memfd_create("submitkit")
    except (AttributeError, OSError):
        import tempfile

        with tempfile.TemporaryFile() as file:
            return os.dup(file.fileno())


def pack(message: Any) -> bytes:
    data = marshal.dumps(message, MARSHAL_VERSION)
    return len(data).to_bytes(4, "little") + data


def unpack(data: bytes) -> tuple[list[Any], bool]:
    """Return the whole messages in `data`, and whether a part of another follows them."""
    messages: list[Any] = []
    start = 4
    while True:
        end = start + int.from_bytes(data[start - 4 : start], "little")
        if end > len(data):
            return messages, start - 4 < len(data)
        messages.append(marshal.loads(data[start:end]))
        start = end + 4


class Wire:
    """The descriptors that the kit passed, taken over before any of the user's code runs."""

    def __init__(self, descriptors: list[int]) -> None:
        self.replies, self.done = map(inside.inherited, descriptors)
        self.requests = open(os.dup(0), "rb")  # noqa: SIM115
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        self.other_seconds = 0.0  # that work for it took in processes which are not its children
        # A worker that can tell an answer's own seconds and bytes of memory leaves them here.
        self.cost: tuple[float, int] | None = None

    def serve_answers(self, answer: Callable[[bytes], bytes]) -> None:
        """Serve a program's answers, alone or each with its seconds and its bytes of memory."""
        clock = time.perf_counter

        def measure(given: bytes) -> tuple[bytes, float, int]:
            self.cost, began = None, clock()
            printed = answer(given)
            seconds, memory = self.cost or (clock() - began, 0)
            return printed, seconds, memory

        self.serve({"answer": answer, "measure": measure})

    def serve(self, handlers: dict[str, Callable[[Any], Any]]) -> None:
        write, now, times = os.write, time.time, os.times  # the user's code may replace them
        used = sum(times()[:4])
        while True:
            before, used = used, sum(times()[:4]) + self.other_seconds
            write(self.done, round(1000 * (used - before)).to_bytes(4, "little"))
            size = int.from_bytes(self.requests.read(4), "little")
            if not size:
                return
            verb, items, deadline = marshal.loads(self.requests.read(size))
            handle, room = handlers[verb], BATCH_BYTES
            for item in items:
                try:
                    reply = handle(item)
                except Stop as stop:
                    reply = {"message": stop.message, "is_late": stop.is_late}
                    if verb != "answer" or stop.is_late:
                        room = 0  # Only answers go on after a fault: the next input may suit.
                room -= write(self.replies, pack(reply))
                if room < 0 or now() > deadline:
                    break
