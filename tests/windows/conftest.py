"""A workspace whose kit runs on Windows's Python: this one, or WINDOWS_PYTHON under Wine."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from workspace import PROJECT, Workspace

MAIN = "import sys; from submitkit.cli import main; sys.exit(main())"
# Linux puts a new process's heap at a random address, and about one time in 1,500 that is where
# Wine must have Windows's shared data. The process then cannot start.
FIXED_ADDRESSES = ["setarch", "--addr-no-randomize"] if sys.platform == "linux" else []


class WindowsWorkspace(Workspace):
    can_fork = False

    def __init__(self, root, python, env):
        super().__init__(root)
        self.python, self.temporary = python, root.parent / "임시 O'Neil"
        self.temporary.mkdir()
        self.env |= env | {"PYTHONPATH": str(PROJECT)}

    def start(self, *arguments, program=None, **options):
        # Wine does not pass TEMP on, but Python looks at TMPDIR first.
        self.env["TMPDIR"] = str(self.temporary)
        program = program or [*self.python, "-c", MAIN]
        return super().start(*arguments, program=program, **options)

    def script(self, source, *arguments):
        return self.run("-c", source, *arguments, program=self.python)


@pytest.fixture(scope="session")
def windows_python():
    """Its command, and the variables that it needs."""
    if sys.platform == "win32":
        yield [sys.executable], {}
        return
    if not os.environ.get("WINDOWS_PYTHON"):
        pytest.skip("needs a Windows Python; `make windows` gets one")
    python = Path(os.environ["WINDOWS_PYTHON"])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as prefix:
        env = {"WINEPREFIX": prefix, "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
        env |= {"WINEPATH": f"Z:{python.parent}/Library/bin", "LC_ALL": "C.UTF-8"}
        # Started here, Wine's own processes do not hold the pipes of the first test open.
        quiet = {
            "env": os.environ | env,
            "stdout": subprocess.DEVNULL,
            "stderr": subprocess.DEVNULL,
        }
        for command in ["wineserver", "-p"], ["wineboot", "-i"], ["winecfg", "-v", "win10"]:
            subprocess.run([*FIXED_ADDRESSES, *command], check=True, **quiet)
        yield [*FIXED_ADDRESSES, "wine", str(python)], env
        subprocess.run(["wineserver", "-k"], **quiet)


@pytest.fixture
def work(tmp_path, windows_python):
    return WindowsWorkspace(tmp_path / "내 풀이 $(x)", *windows_python)
