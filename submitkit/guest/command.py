"""A worker that runs another program on each input, and answers with what it prints."""

from __future__ import annotations

import subprocess

from submitkit.guest.wire import Stop, Wire
from submitkit.system import inside


def output_of(command: list[str], given: bytes) -> bytes:
    try:
        done = subprocess.run(command, input=given, capture_output=True)
    except OSError as error:
        raise Stop(f": cannot be run ({error.strerror})") from None
    if done.returncode:
        how = "status" if done.returncode > 0 else "signal"
        errors = done.stderr.decode(errors="replace")[-600:]
        raise Stop(f": ended with {how} {abs(done.returncode)}\n{errors}".rstrip())
    return inside.as_on_the_judge(done.stdout)


def main(descriptors: list[int], command: list[str]) -> None:
    Wire(descriptors).serve({"answer": lambda given: output_of(command, given)})
