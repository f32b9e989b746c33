"""Starting a job under the launcher, and reading how it ended."""

import contextlib
import marshal
import math
import os
import subprocess
import sys
from collections.abc import Callable, Mapping
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from submitkit.errors import KitError
from submitkit.files import MB, system_cause
from submitkit.process import kit, work
from submitkit.process.wire import MARSHAL_VERSION
from submitkit.translation import tr, translatable

# The kit is on the path only while it is imported, so a solution cannot see its packages;
# the current folder never is, so a file there cannot stand in for a standard module.
BOOT = (
    "import marshal, sys; sys.path[:] = sys.argv[1], *filter(None, sys.path);"
    "import submitkit; del sys.path[0];"
    "from submitkit.{} import main; main(**marshal.loads(bytes.fromhex(sys.argv[2])))"
)
PACKAGES = str(Path(__file__).parents[2])
TICK_SECONDS = 0.02
CANNOT_START = translatable("cannot start {program} ({cause}), so there is no verdict")
CANNOT_WRITE = translatable("cannot write temporary files ({cause}), so there is no verdict")


class Job(NamedTuple):
    command: list[str]
    cwd: Path
    megabytes: float
    seconds: float = math.inf
    record: Path | None = None  # the folder for its output, as `out` and `err`
    stdin: Path | int = 0  # a file; or a shared descriptor, with 0 for the launcher's own
    stack_megabytes: float = 0  # 0: as much as the shell allows
    hash_seed: int = 0
    counts_idle: bool = True  # Otherwise its time is CPU time alone, as when it waits for a person.
    # In a new, empty folder inside `cwd`, and without the user's PYTHON… variables.
    is_isolated: bool = False
    env: Mapping[str, str | None] = {}  # variables of its own; None takes one away

    def plain(self) -> dict[str, object]:
        outputs = [self.record / name if self.record else os.devnull for name in ("out", "err")]
        env = {"PYTHONHASHSEED": str(self.hash_seed), "PYTHONOPTIMIZE": "", "PYTHONUTF8": "1"}
        return {
            "command": self.command,
            "cwd": str(self.cwd),
            "memory": self.megabytes * MB,
            "seconds": self.seconds,
            "outputs": list(map(str, outputs)),
            "stdin": self.stdin if isinstance(self.stdin, int) else str(self.stdin),
            "stack": int(self.stack_megabytes * MB),
            "env": {**env, **self.env},
            "counts_idle": self.counts_idle,
            "is_isolated": self.is_isolated,
        }


class Limit(Enum):
    """A limit that a job can pass, by the launcher's name for it."""

    TIME, MEMORY, OUTPUT, PROCESSES = "time", "memory", "output", "processes"


class Exit(NamedTuple):
    limit: Limit | None  # the one that was passed
    status: int  # negative for a signal
    seconds: float
    megabytes: float
    has_read: bool  # any of its standard input
    writes: int  # calls of the system, to any file; 0 if this system does not tell

    @classmethod
    def read(cls, line: bytes) -> "Exit":
        match line.decode().split():
            case ["error", *_]:
                cause, _, program = line.decode().removeprefix("error ").strip().partition("\t")
                message = CANNOT_START if program else CANNOT_WRITE
                raise KitError(tr(message, program=program, cause=system_cause(cause)))
            case [reason, status, seconds, peak, offset, writes]:
                limit = None if reason == "exit" else Limit(reason)
                cost = float(seconds), int(peak) / MB
                return cls(limit, int(status), *cost, offset != "0", int(writes))
        raise KitError(tr("the run was stopped from outside, so there is no verdict"))


def call_main(module: str, **arguments: object) -> list[str]:
    """Return Python's arguments for calling `main` in one of the kit's modules."""
    return ["-c", BOOT.format(module), PACKAGES, marshal.dumps(arguments, MARSHAL_VERSION).hex()]


def launched(job: Job | None) -> list[str]:
    """Return a command that runs the job and prints its Exit."""
    call = call_main("process.launcher", kit=os.getpid(), job=job.plain() if job else None)
    return [sys.executable, "-I", "-S", *call]


def start_launcher(
    job: Job | None, descriptors: tuple[int, ...], bufsize: int = -1
) -> "subprocess.Popen[bytes]":
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": bufsize}
    try:
        return kit.start_launcher(launched(job), descriptors, **pipes)
    except OSError as error:
        cause = system_cause(error.strerror)
        raise KitError(tr(CANNOT_START, program=sys.executable, cause=cause)) from None


class Launcher:
    """A process that runs job after job, which saves the wait for a new launcher each time."""

    def __init__(self, descriptors: tuple[int, ...] = ()) -> None:
        self._descriptors = descriptors  # which the jobs inherit
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> "subprocess.Popen[bytes]":
        self._process = self._process or start_launcher(None, self._descriptors, bufsize=0)
        return self._process

    def run(self, job: Job, tick: Callable[[], None] = lambda: None) -> Exit:
        process = self.start()
        assert process.stdin and process.stdout
        try:
            with contextlib.suppress(OSError):  # It has died, as its answer will show.
                process.stdin.write(marshal.dumps(job.plain()).hex().encode() + b"\n")
            while not kit.is_readable(process.stdout.fileno(), TICK_SECONDS):
                tick()
            ended = Exit.read(process.stdout.readline())
            work.add(ended.seconds)
            return ended
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """Stop the launcher, and wait until it has cleaned up."""
        process, self._process = self._process, None
        if process:
            process.terminate()
            process.communicate()
