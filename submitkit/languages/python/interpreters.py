"""Finding the interpreter that is most like the judge's, or the command that installs it."""

import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from submitkit.errors import KitError
from submitkit.files import cache_folder
from submitkit.process import kit
from submitkit.translation import tr, translatable

Version = tuple[int, int]

OLDEST = (3, 8)
THE_JUDGES, THE_KITS = translatable("the judge's version"), translatable("the kit's own")
PROBE = """import sys
_, folder, *names = sys.argv
if names:
    import importlib.util, site
    site.main()
    site.addsitedir("{}/{}-{}.{}".format(folder, sys.implementation.name, *sys.version_info))
lacks = any(importlib.util.find_spec(name) is None for name in names)
print(sys.implementation.name, *sys.version_info[:3], int(lacks))
print(sys.executable)"""


class Python(NamedTuple):
    path: str
    version: Version
    name: str  # such as "Python 3.13.0"
    is_pypy: bool = False
    has_packages: bool = True  # those that were asked for
    why: str = ""  # It is translated in the title.
    instead_of: str = ""  # the judge's version, if this is another
    is_missing_judges: bool = False  # It is in use because the judge's version is not installed.

    @property
    def title(self) -> str:
        """Return its name, and why it is in use."""
        reasons = [tr(self.why)]
        if self.instead_of and self.is_missing_judges:
            reasons.append(tr("the judge's {version} is not installed", version=self.instead_of))
        elif self.instead_of:
            reasons.append(tr("the judge's {version} lacks a package", version=self.instead_of))
        return f"{self.name} ({'; '.join(reasons)})"

    @property
    def packages_folder(self) -> Path:
        """Return where the kit has packages installed for it. That is searched after its own."""
        kind = "pypy" if self.is_pypy else "cpython"
        return cache_folder("packages") / "{}-{}.{}".format(kind, *self.version)


@cache
def choose_python(
    asked: str | None,
    version: Version | None,
    is_pypy: bool = False,
    packages: tuple[str, ...] = (),
) -> Python:
    """Return the one asked for; else the judge's, or the nearest with the packages; else ours."""
    if asked is not None:
        python = _probe(shutil.which(os.path.expanduser(asked)), ())
        if python is None:
            raise KitError(tr("--python {name}: not a working Python 3.8 or newer", name=asked))
        return python._replace(why="--python")
    own = Python(sys.executable, sys.version_info[:2], f"Python {platform.python_version()}")
    wanted = "{}.{}".format(*version) if version else ""
    if not (is_pypy or packages) and version in (None, own.version):
        return own._replace(why=THE_JUDGES if version else THE_KITS)
    folders = (os.environ.get(name) for name in ("VIRTUAL_ENV", "CONDA_PREFIX") if packages)
    active = [path for folder in folders if folder for path in kit.pythons_of(folder)]
    usable = []
    for path in dict.fromkeys(chain(active, _installed(wanted, is_pypy), [own.path])):
        python = _probe(path, packages)
        if not python or python.is_pypy != is_pypy:
            continue
        if python.version == version and python.has_packages:
            return python._replace(why=THE_JUDGES)
        if is_pypy or python.version == version or path in (*active, own.path):
            why = translatable("the active environment") if path in active else ""
            usable.append(python._replace(why=why))
    if not usable:  # There is no PyPy.
        cpython = choose_python(None, version, False, packages)
        why = translatable("no PyPy is installed")
        return cpython._replace(why=why, instead_of="", is_missing_judges=True)
    best = max(usable, key=lambda one: (one.has_packages, one.version == version, bool(one.why)))
    if best.version == version:
        return best._replace(why=THE_JUDGES)
    why = best.why or (translatable("the installed PyPy") if is_pypy else THE_KITS)
    is_installed = any(one.version == version for one in usable)
    return best._replace(why=why, instead_of=wanted, is_missing_judges=not is_installed)


def has_package(python: Python, name: str) -> bool:
    probed = _probe(python.path, (name,))
    return bool(probed and probed.has_packages)


def _installed(version: str, is_pypy: bool) -> Iterator[str]:
    """Yield where that version may be, the likeliest first. Any PyPy is better than none."""
    if not version:
        return
    name, plain = (f"pypy{version}", "pypy3") if is_pypy else (f"python{version}", "python3")
    on_path = [path for one in os.get_exec_path() if (path := shutil.which(name, path=one))]
    # A version manager's shim is slow to start and often fails, so it is tried last.
    yield from (path for path in on_path if "/shims/" not in path)
    for paths in kit.installed_pythons(version, is_pypy):
        yield from sorted(map(str, paths), key=_numbers, reverse=True)
    yield from (path for path in on_path if "/shims/" in path)
    yield from filter(None, [shutil.which(plain)])


def _numbers(path: str) -> list[int]:
    return list(map(int, re.findall(r"\d+", path)))


def _probe(path: str | None, packages: tuple[str, ...]) -> Python | None:
    if path is None:
        return None
    try:
        command = [os.path.abspath(path), "-E", "-S", "-X", "utf8", "-c", PROBE]
        command += [str(cache_folder("packages")), *packages]
        # On Windows, `python3` may be the install manager, which would start a download.
        env = os.environ | {"PYTHON_MANAGER_AUTOMATIC_INSTALL": "false"}
        done = subprocess.run(command, input=b"", capture_output=True, timeout=10, cwd="/", env=env)
        facts, executable = os.fsdecode(done.stdout).splitlines()[-2:]
        kind, major, minor, patch, lacks = facts.split()
        version = int(major), int(minor)
    except (OSError, ValueError, subprocess.SubprocessError):
        return None
    name = f"{'PyPy' if kind == 'pypy' else 'Python'} {major}.{minor}.{patch}"
    python = Python(executable or path, version, name, kind == "pypy", lacks == "0")
    return python if version >= OLDEST else None


def python_command(version: Version, is_pypy: bool) -> str:
    number = "{}.{}".format(*version)
    if shutil.which("pyenv") and not shutil.which("uv"):
        return f"pyenv install {'pypy' if is_pypy else ''}{number}"
    return _with_uv("python", "install", f"pypy@{number}" if is_pypy else number)


def package_command(python: Python, name: str) -> str:
    """Return a command that installs a package in the kit's own folder, which PEP 668 allows."""
    install = ["install", name, "--target", str(python.packages_folder)]
    if has_package(python, "pip"):
        return kit.shell_line([python.path, "-m", "pip", *install])
    if find_spec("pip") and not shutil.which("uv"):
        return kit.shell_line([sys.executable, "-m", "pip", "--python", python.path, *install])
    return _with_uv("pip", *install, "--python", python.path)


def _with_uv(*words: str) -> str:
    if shutil.which("uv"):
        return kit.shell_line(["uv", *words])
    if shutil.which("pipx"):
        return kit.shell_line(["pipx", "run", "uv", *words])
    command = kit.shell_line(["uv", *words])
    return tr("get uv from https://docs.astral.sh/uv/ and run `{command}`", command=command)
