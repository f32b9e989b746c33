"""Command lines that start guest code under the launcher."""

import os
import sys
from pathlib import Path

from submitkit.files import MB

# The kit is on the path only while it is imported, so a solution cannot see its packages;
# the current folder never is, so a file there cannot stand in for a standard module.
BOOT = (
    "import sys; sys.path[:] = sys.argv[1], *filter(None, sys.path);"
    "import submitkit; del sys.path[0];"
    "from submitkit.guest.{} import main; main(*sys.argv[2:])"
)
PACKAGES = str(Path(__file__).parents[2])


def guest(module: str) -> list[str]:
    """Python's arguments to run `main` of a guest module; those for `main` follow."""
    return ["-c", BOOT.format(module), PACKAGES]


def launched(
    command: list[str],
    seconds: float,
    megabytes: float,
    out: str | Path = os.devnull,
    err: str | Path = os.devnull,
) -> list[str]:
    limits = os.getpid(), seconds, megabytes * MB, out, err
    return [sys.executable, "-I", "-S", *guest("launcher"), *map(str, limits), *command]
