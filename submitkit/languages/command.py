"""A worker that runs another program on each input, and answers with what it prints."""

import subprocess
from signal import strsignal

from submitkit.process import inside
from submitkit.process.wire import Stop, Wire
from submitkit.translation import tr, translatable

# cpp/guest/json.hpp prints these very words.
MISFIT = translatable("the arguments do not fit the signature of solution")


def output_of(command: list[str], given: bytes) -> bytes:
    try:
        done = subprocess.run(command, input=given, capture_output=True)
    except OSError as error:
        raise Stop(": " + tr("cannot be run ({reason})", reason=tr(error.strerror or ""))) from None
    require_success(done.returncode, done.stderr)
    return inside.as_on_the_judge(done.stdout)


def require_success(code: int, errors: bytes) -> None:
    if status := inside.exit_status(code):
        said = errors[-600:].decode(errors="replace").replace(MISFIT, tr(MISFIT))
        raise Stop(f": {how_it_ended(status)}\n{said}".rstrip())


def how_it_ended(status: int) -> str:
    if status < 0:
        return tr("ended with signal {number} ({name})", number=-status, name=strsignal(-status))
    return tr("ended with status {status}", status=status)


def main(descriptors: list[int], command: list[str]) -> None:
    Wire(descriptors).serve_answers(lambda given: output_of(command, given))
