"""Run commands within limits of time, memory and output, and leave no process behind.

For each job it prints one line: why it ended, the exit status, seconds, peak bytes, how far
standard input was read, and the count of writes. If it cannot go on, the line is "error", the
system's reason, a tab, and the program that would not start, if that is the trouble.

The launcher is a small process of its own because a child's peak memory starts at its parent's,
and because it must clean up even when the kit is killed.
"""

from __future__ import annotations

import marshal
import os
import stat
import sys

from submitkit.process import inside, supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

OUTPUT_BYTES = 128 << 20
PROCESSES = 64
FILL_RATE = 8e9  # bytes a second: look again before memory could pass the limit by much
LAST_WORD_SECONDS = 1.5  # for a late solution to write down where it is, even on a busy disk


def run(job: dict[str, Any], system: supervisor.Supervisor) -> None:
    given = job["stdin"]
    if isinstance(given, str):
        stdin = os.open(given, os.O_RDONLY)
    else:
        stdin = os.dup(inside.inherited(given) if given else 0)
    flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
    outputs = [os.open(path, flags, 0o600) for path in job["outputs"]]
    job = {**job, **surroundings(job), "output": OUTPUT_BYTES}
    try:
        system.start(job, [stdin, *outputs])
    except OSError as error:
        give_up(error, job["command"][0])
    try:
        ended = watch(job, system, outputs)
        if ended[0] == "time":
            system.ask_where(LAST_WORD_SECONDS)
    finally:
        system.end()
    is_file = stat.S_ISREG(os.fstat(stdin).st_mode)
    offset = os.lseek(stdin, 0, os.SEEK_CUR) if is_file else -1
    for descriptor in [stdin, *outputs]:
        os.close(descriptor)
    print(*ended, offset, system.writes, flush=True)


def surroundings(job: dict[str, Any]) -> dict[str, object]:
    """Return the folder and all the variables that the job runs with."""
    env, cwd = dict(os.environ), job["cwd"]
    if job["is_isolated"]:
        env = {name: value for name, value in env.items() if not name.startswith("PYTHON")}
        cwd = os.path.join(cwd, f"work-{os.urandom(8).hex()}")
        os.mkdir(cwd)
    env = {**env, **job["env"], "PWD": cwd}
    return {"cwd": cwd, "env": {name: value for name, value in env.items() if value is not None}}


def watch(
    job: dict[str, Any], system: supervisor.Supervisor, outputs: list[int]
) -> tuple[str, int, float, int]:
    limit, memory, peak = job["seconds"], job["memory"], 0
    longest = 0.05 if limit < float("inf") else 0.2  # a worker's time is not measured
    while True:
        pause = max(0.005, min(longest, (memory - peak) / FILL_RATE))
        status, seconds, used, processes = system.look(pause)
        peak = max(peak, used)
        for reason, holds in (
            ("output", any(os.fstat(output).st_size >= OUTPUT_BYTES for output in outputs)),
            ("memory", peak > memory),
            ("time", seconds > limit),
            ("processes", processes > PROCESSES),
            ("exit", status is not None),
        ):
            if holds:
                return reason, status or 0, seconds, peak


def main(kit: int, job: dict[str, Any] | None) -> None:
    """Run the job, or else those that come one a line on standard input. `kit` is the kit's pid."""
    system = supervisor.Supervisor(kit)
    try:
        for one in [job] if job else (marshal.loads(bytes.fromhex(line)) for line in sys.stdin):
            run(one, system)
    except BrokenPipeError:  # The kit has been killed, and its job has ended at the same moment.
        os._exit(1)
    except OSError as error:  # such as a full disk
        give_up(error)


def give_up(error: OSError, program: str = "") -> NoReturn:
    os.write(1, f"error {error.strerror}\t{program}\n".encode(errors="replace"))
    sys.exit(1)
