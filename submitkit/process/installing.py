"""The commands that get an interpreter or a package, in the form that works on this machine."""

import shutil
import sys
from importlib.util import find_spec

from submitkit.process.interpreters import Python, Version, has_package
from submitkit.system import kit

GET_UV = "get uv from https://docs.astral.sh/uv/ and run "


def python_command(version: Version, is_pypy: bool) -> str:
    number = "{}.{}".format(*version)
    if shutil.which("pyenv") and not shutil.which("uv"):
        return f"pyenv install {'pypy' if is_pypy else ''}{number}"
    return _with_uv("python", "install", f"pypy@{number}" if is_pypy else number)


def package_command(python: Python, name: str) -> str:
    """Into the kit's own folder: most systems refuse to have their Python changed (PEP 668)."""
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
    return GET_UV + kit.shell_line(["uv", *words])
