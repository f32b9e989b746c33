"""A scratch workspace, and the kit run in it as a user would."""

import os
import re
import runpy
import shutil
import subprocess
import sys
import time
from functools import partialmethod
from pathlib import Path
from typing import NamedTuple

import pytest
from forked import run_forked

from submitkit.languages.python.interpreters import choose_python

PROJECT = Path(__file__).parents[2]
KIT = str(Path(sys.executable).with_name("submitkit"))
NOWHERE = "http://127.0.0.1:1"  # as the proxy, so that no test can reach a real site

SETTABLE = """
from submitkit.checks import samples, slowest, small
from submitkit.cli import bench, copy, stress, test

# Only the tests of the search for the slowest input give it all its time.
WHOLE_HUNT = copy.BUDGET.hunt_seconds, bench.DEFAULT_SECONDS
copy.BUDGET = copy.BUDGET._replace(hunt_seconds=0.1)
bench.DEFAULT_SECONDS, stress.HUNT_SHARE = 0.1, 0.01
"""

NEEDS_CPP = pytest.mark.skipif(not shutil.which("c++"), reason="needs a C++ compiler")
NEEDS_JAVA = pytest.mark.skipif(not shutil.which("javac"), reason="needs a JDK")
NEEDS_NODE = pytest.mark.skipif(not shutil.which("node"), reason="needs Node")

ADD = "a, b = map(int, input().split())\n"
SUM = ADD + "print(a + b)\n"
ONE_PLUS_TWO = ("1 2\n", "3\n")


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def said(self):
        return self.out + self.err


class Workspace:
    can_fork = True

    def __init__(self, root):
        self.root, self.settings = root, []
        root.mkdir()
        unset = "DISPLAY", "WAYLAND_DISPLAY", "NO_COLOR", "MAKELEVEL", "MAKEFLAGS", "P", "URL"
        unset += "VIRTUAL_ENV", "CONDA_PREFIX", "AGAINST", "IN", "PYTHON", "ANSWER", "GENERATOR"
        unset += "COLUMNS", "VERBOSE"
        self.env = {key: value for key, value in os.environ.items() if key not in unset}
        self.env |= {"http_proxy": NOWHERE, "https_proxy": NOWHERE, "no_proxy": "", "NO_PROXY": ""}
        self.env |= {"XDG_DATA_HOME": str(root.parent), "XDG_CACHE_HOME": str(root.parent)}

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def read(self, name):
        return (self.root / name).read_text()

    def files(self, pattern="**/*"):
        paths = (path for path in self.root.glob(pattern) if path.is_file())
        return sorted(str(path.relative_to(self.root)) for path in paths)

    def problem(self, source, *samples, name="boj1", header="", checker=""):
        self.write(f"solutions/{name}.py", f'"""{header}"""\n{source}' if header else source)
        for number, pair in enumerate(samples, 1):
            for end, content in zip(("in", "out"), pair):
                self.write(f"samples/{name}/sample-{number}.{end}", content)
        if checker:
            self.write(f"tests/checkers/{name}.py", checker)
        return self

    def braced(self, ending, source, *samples, name="boj1", header="", checker=""):
        """Write a problem in such a language. Its header takes no line, so no number changes."""
        self.problem("", *samples, name=name, checker=checker)
        (self.root / f"solutions/{name}.py").unlink()
        self.write(f"solutions/{name}.{ending}", f"/* {header} */ {source}" if header else source)
        return self

    cpp = partialmethod(braced, "cpp")
    java = partialmethod(braced, "java")
    js = partialmethod(braced, "js")

    def setting(self, statement):
        """Have the kit start with one of its constants changed, so that a test need not wait."""
        self.settings.append(statement)
        return self

    def start(self, *arguments, program=(KIT,), **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        options = {"cwd": self.root, "env": self.env, **pipes, **options}
        return subprocess.Popen([*program, *arguments], start_new_session=True, **options)

    def run(self, *arguments, stdin="", **options):
        """Any option of a process, such as `program=[KIT]`, has the installed command run."""
        if options or not self.can_fork:
            return finish(self.start(*arguments, **options), stdin)
        settings, words = "\n".join([SETTABLE, *self.settings]), list(map(str, arguments))
        return checked(*run_forked(words, stdin.encode(), self.root, self.env, settings))


def finish(process, stdin=""):
    try:
        out, err = process.communicate(stdin.encode(), timeout=120)
    finally:
        process.kill()
    return checked(process.returncode, out, err)


def checked(status, out, err):
    ran = Ran(status, out.decode(), err.decode())
    # No traceback may name a file of the kit's. Its cache has a folder of the same name.
    assert not re.search("/submitkit/(?!packages/)", ran.said.replace(str(PROJECT), "")), ran.said
    assert len(ran.said.encode()) < 20_000
    return ran


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_running(pid):
    state = subprocess.run(["ps", "-o", "state=", "-p", str(pid)], capture_output=True).stdout
    return state.strip()[:1] not in (b"", b"Z")


def installed(*version):
    """The path of that Python; the test is skipped where there is none."""
    python = choose_python(None, version)
    if python.version != version:
        pytest.skip(f"needs Python {version}")
    return python.path


def run_solution(name, text):
    command = [sys.executable, PROJECT / "solutions" / f"{name}.py"]
    return subprocess.run(command, input=text.encode(), capture_output=True)


def load(path):
    return runpy.run_path(str(PROJECT / path))
