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
    require_success(done.returncode, done.stderr)
    return inside.as_on_the_judge(done.stdout)


def require_success(code: int, errors: bytes) -> None:
    if status := inside.exit_status(code):
        how = f"status {status}" if status > 0 else f"signal {-status} ({strsignal(-status)})"
        raise Stop(f": ended with {how}\n{errors[-600:].decode(errors='replace')}".rstrip())


def main(descriptors: list[int], command: list[str]) -> None:
    Wire(descriptors).serve_answers(lambda given: output_of(command, given))
