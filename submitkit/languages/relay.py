"""A worker that passes each input on to a long-lived virtual machine, and returns its answer.

A request is a length and that many bytes: the input, or a generator's argument.
A reply is a status, the kilobytes by which the heap has grown, a length and that many bytes: the
output if the status is 0, and else the error, if there is one. An empty reply at the start says
that it is ready.
"""

import contextlib
import struct
import subprocess
import time

from submitkit.process import inside
from submitkit.process.wire import Stop, Wire
from submitkit.translation import tr

REQUEST, REPLY = struct.Struct(">i"), struct.Struct(">iii")
HEAP_STEP = 4 << 20  # bytes. A heap grows in steps, so anything less says nothing of the input.


class Relay:
    def __init__(self, command: list[str]) -> None:
        self._command = command
        self._start()

    def _start(self) -> None:
        self._server = subprocess.Popen(
            self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self._reply()

    def _reply(self) -> tuple[int, bytes] | None:
        assert self._server.stdout
        head = self._server.stdout.read(REPLY.size)
        if len(head) < REPLY.size:
            return None
        status, self.kilobytes, size = REPLY.unpack(head)
        return status, self._server.stdout.read(size)

    def answer(self, given: bytes) -> bytes:
        assert self._server.stdin
        with contextlib.suppress(OSError):  # It has died, as the reply will show.
            self._server.stdin.write(REQUEST.pack(len(given)) + given)
            self._server.stdin.flush()
        reply = self._reply()
        if reply is None:
            status, text = self._server.wait(), b""
            self._start()
        else:
            status, text = reply
        if status or reply is None:
            error = text[:600].decode(errors="replace")
            raise Stop(": " + (error or tr("ended with status {status}", status=status)))
        return inside.as_on_the_judge(text)


def main(descriptors: list[int], command: list[str]) -> None:
    wire, relay = Wire(descriptors), Relay(command)

    def answer(given: bytes) -> bytes:
        began = time.perf_counter()
        try:
            return relay.answer(given)
        finally:
            seconds = time.perf_counter() - began
            wire.other_seconds += seconds
            wire.cost = seconds, max(HEAP_STEP, relay.kilobytes << 10)

    wire.serve_answers(answer)
