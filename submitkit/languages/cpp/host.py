"""A worker that has a started program fork a run for each input (see guest/posix.hpp)."""

import contextlib
import os
import struct
import subprocess

from submitkit.languages.command import output_of, require_success
from submitkit.process import inside
from submitkit.process.wire import Wire, scratch_file

REPLY = struct.Struct("ddd")  # a run's status, its processor time and its peak memory


class ForkServer:
    def __init__(self, command: list[str], wire: Wire) -> None:
        self._command, self._wire = command, wire
        self._input, self._output, self._errors = self._files = [scratch_file() for _ in range(3)]
        (requests, self._requests), (self._replies, replies) = os.pipe(), os.pipe()
        # Otherwise each run would look up the library's functions again.
        env = {**os.environ, "SUBMITKIT_SERVE": f"{requests} {replies}", "LD_BIND_NOW": "1"}
        stdin, stdout, stderr = self._files
        self._server = subprocess.Popen(
            command,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            pass_fds=(requests, replies),
            env=env,
        )
        os.close(requests)
        os.close(replies)

    def answer(self, given: bytes) -> bytes:
        for file in self._files:  # The server and its runs share their positions with us.
            os.ftruncate(file, 0)
            os.lseek(file, 0, os.SEEK_SET)
        os.pwrite(self._input, given, 0)
        reply = b""
        with contextlib.suppress(BrokenPipeError):
            os.write(self._requests, b"!")
            reply = os.read(self._replies, REPLY.size)
        if not reply:  # The server is gone, as when the source has a global named `fork`.
            return output_of(self._command, given)
        status, seconds, peak = REPLY.unpack(reply)
        self._wire.cost = seconds, int(peak) * inside.RSS_UNIT
        self._wire.other_seconds += seconds
        if status:
            require_success(os.waitstatus_to_exitcode(int(status)), _content(self._errors))
        return _content(self._output)


def _content(file: int) -> bytes:
    return os.pread(file, os.fstat(file).st_size, 0)


def main(descriptors: list[int], command: list[str]) -> None:
    wire = Wire(descriptors)
    wire.serve_answers(ForkServer(command, wire).answer)
