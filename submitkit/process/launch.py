"""Starting guest code under the launcher, and reading how it ended."""

import marshal
import os
import subprocess
import sys
from pathlib import Path
from typing import IO, NamedTuple

from submitkit.errors import KitError
from submitkit.files import MB
from submitkit.guest.wire import MARSHAL_VERSION

# The kit is on the path only while it is imported, so a solution cannot see its packages;
# the current folder never is, so a file there cannot stand in for a standard module.
BOOT = (
    "import marshal, sys; sys.path[:] = sys.argv[1], *filter(None, sys.path);"
    "import submitkit; del sys.path[0];"
    "from submitkit.guest.{} import main; main(**marshal.loads(bytes.fromhex(sys.argv[2])))"
)
PACKAGES = str(Path(__file__).parents[2])


class Ending(NamedTuple):
    reason: str  # "exit", or the limit that was passed: "TLE", "MLE", "OLE" or "forks"
    status: int  # negative for a signal
    seconds: float
    megabytes: float

    @classmethod
    def read(cls, line: bytes) -> "Ending":
        if len(line.split()) != 4:
            raise KitError("the launcher was stopped from outside, so there is no verdict")
        reason, status, seconds, peak = line.decode().split()
        return cls(reason, int(status), float(seconds), int(peak) / MB)


def guest(module: str, **arguments: object) -> list[str]:
    """Python's arguments to call `main` of a guest module."""
    packed = marshal.dumps(arguments, MARSHAL_VERSION)
    return ["-c", BOOT.format(module), PACKAGES, packed.hex()]


def launched(
    command: list[str], seconds: float, megabytes: float, record: Path | None = None
) -> list[str]:
    """The command within limits. Its output goes to the files `out` and `err` in `record`."""
    files = [str(record / name) if record else os.devnull for name in ("out", "err")]
    limits = {"seconds": seconds, "memory": megabytes * MB}
    launcher = guest("launcher", kit=os.getpid(), command=command, files=files, **limits)
    return [sys.executable, "-I", "-S", *launcher]


def wait_for(command: list[str], stdin: IO[bytes], cwd: Path) -> Ending:
    """Run a launched command. However this ends, the launcher has cleaned up."""
    with subprocess.Popen(
        command, stdin=stdin, stdout=subprocess.PIPE, cwd=cwd, start_new_session=True
    ) as launcher:
        try:
            return Ending.read(launcher.communicate()[0])
        finally:
            launcher.terminate()
            launcher.wait()
