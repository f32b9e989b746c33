"""Choosing the interpreter for solutions."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from submitkit.errors import KitError

OLDEST = (3, 8)
PROBE = "import sys; print(sys.implementation.name, *sys.version_info[:3]); print(sys.executable)"


@dataclass(frozen=True)
class Python:
    path: str
    version: tuple[int, int]
    name: str  # such as "Python 3.13.0"
    why: str = ""


@cache
def choose_python(asked: str | None, judges: tuple[int, int] | None) -> Python:
    """The one asked for, else the judge's version if it is installed, else the kit's own."""
    if asked is not None:
        python = _probe(shutil.which(os.path.expanduser(asked)), "--python")
        if python is None:
            raise KitError(f"--python {asked}: not a working Python 3.8 or newer")
        return python
    own = sys.executable, sys.version_info[:2], f"Python {platform.python_version()}"
    if judges is None:
        return Python(*own, "the kit's own")
    if judges == sys.version_info[:2]:
        return Python(*own, "the judge's version")
    version = "{}.{}".format(*judges)
    for path in _candidates(version):
        python = _probe(path, "the judge's version")
        if python and python.version == judges:
            return python
    return Python(*own, f"the kit's own; the judge's {version} is not installed")


def _candidates(version: str) -> Iterator[str | None]:
    name, home = f"python{version}", Path(os.path.expanduser("~"))
    on_path = [shutil.which(name, path=folder) for folder in os.get_exec_path()]
    # A version manager's shim is slow to start and often fails, so it is tried last.
    yield from (path for path in on_path if path and "/shims/" not in path)
    pyenv = Path(os.environ.get("PYENV_ROOT", home / ".pyenv"), "versions")
    uv = Path(os.environ.get("UV_PYTHON_INSTALL_DIR", home / ".local/share/uv/python"))
    for folder, pattern in (pyenv, f"{version}.*"), (uv, f"cpython-{version}.*"):
        yield from map(str, sorted(folder.glob(f"{pattern}/bin/{name}"), reverse=True))
    yield from (path for path in on_path if path and "/shims/" in path)
    yield shutil.which("python3")


def _probe(path: str | None, why: str) -> Python | None:
    if path is None:
        return None
    try:
        said = subprocess.run(
            [path, "-I", "-c", PROBE], input=b"", capture_output=True, timeout=10, check=True
        ).stdout
        facts, executable = os.fsdecode(said).splitlines()[-2:]
        kind, major, minor, patch = facts.split()
        version = int(major), int(minor)
    except (OSError, ValueError, subprocess.SubprocessError):
        return None
    name = f"{'PyPy' if kind == 'pypy' else 'Python'} {major}.{minor}.{patch}"
    return (
        Python(executable or os.path.abspath(path), version, name, why)
        if version >= OLDEST
        else None
    )
