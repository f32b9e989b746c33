"""A worker that runs another program on each input, and answers with what it prints."""

import subprocess
from signal import strsignal

from submitkit.process import inside
from submitkit.process.wire import Stop, Wire


def output_of(command: list[str], given: bytes) -> bytes:
    try:
        done = subprocess.run(command, input=given, capture_output=True)
    except OSError as error:
        raise Stop(f": cannot be run ({error.strerror})") from None
    if status := inside.exit_status(done.returncode):
        how = f"status {status}" if status > 0 else f"signal {-status} ({strsignal(-status)})"
        errors = done.stderr.decode(errors="replace")[-600:]
        raise Stop(f": ended with {how}\n{errors}".rstrip())
    return inside.as_on_the_judge(done.stdout)


def main(descriptors: list[int], command: list[str]) -> None:
    Wire(descriptors).serve({"answer": lambda given: output_of(command, given)})
