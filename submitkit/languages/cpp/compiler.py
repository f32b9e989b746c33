"""The user's C++ compiler: what it is, what it can do, and running it."""

import contextlib
import math
import os
import re
import shutil
import threading
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from submitkit.cache import Entry
from submitkit.errors import KitError
from submitkit.files import create, scratch_folder
from submitkit.process import kit
from submitkit.process.jobs import Job, Launcher
from submitkit.process.worker import HELPER_MEGABYTES
from submitkit.translation import tr

BUILD_SECONDS = 120
KEPT = 100  # answers about compilers
# The kit reads the compiler's messages, and has it keep its temporary files in its own folder.
COMPILER_ENV = {"LC_ALL": "C", "TMPDIR": ".", "TMP": ".", "TEMP": "."}
MADE = "made.exe"  # Windows needs this ending for a program, and no other system minds it.
# Each standard by its name as a draft, which old compilers need and new ones still take.
STANDARDS = {23: "gnu++2b", 20: "gnu++2a", 17: "gnu++1z", 14: "gnu++14", 11: "gnu++11"}
FIRST_GCC = {23: 11, 20: 10, 17: 7}  # Older ones may take the name, but have little of it.


class Cancelled(Exception):
    """Nobody waits for this build any more."""


class Attempt(NamedTuple):
    """One run of the compiler. Its folder lasts as long as the `with` that it comes from."""

    folder: Path
    has_succeeded: bool
    said: str

    def read(self, name: str = MADE) -> bytes:
        return (self.folder / name).read_bytes()


class Compiler:
    def __init__(self, source_name: str) -> None:
        """Find the compiler. `source_name` is for error messages."""
        self._source_name, self.command = source_name, _command(source_name)
        self.cancelled = threading.Event()

    @contextlib.contextmanager
    def run(self, options: Sequence[str], files: Mapping[str, str | bytes]) -> Iterator[Attempt]:
        """Run in a new folder that has those files.

        Their names are short and relative, as MinGW's linker fails on a Korean user name.
        """
        with scratch_folder() as name:
            folder = kit.for_compiler(Path(name))
            for file, content in files.items():
                create(folder / file, content.encode() if isinstance(content, str) else content)
            has_succeeded = self._launch([*self.command, *options], folder, COMPILER_ENV)
            yield Attempt(folder, has_succeeded, (folder / "err").read_text("utf-8", "replace"))

    def _launch(self, command: list[str], folder: Path, env: Mapping[str, str]) -> bool:
        job = Job(command, folder, HELPER_MEGABYTES, BUILD_SECONDS, folder, Path(os.devnull))
        with contextlib.closing(Launcher()) as launcher:
            ended = launcher.run(job._replace(env=env), self._stop_if_cancelled)
        if ended.limit:
            raise KitError(f"{self._source_name}: {tr('the compiler ran out of time or memory')}")
        return ended.status == 0

    def _stop_if_cancelled(self) -> None:
        if self.cancelled.is_set():
            raise Cancelled

    def broken(self, said: str) -> KitError:
        lines = said.splitlines()
        first = next((at for at, line in enumerate(lines) if "error" in line), 0)
        what = tr(
            "{compiler} fails, and not at a line of {file}; fix that compiler, or name another in"
            " the environment variable CXX",
            compiler=self.command[0],
            file=self._source_name,
        )
        return KitError("\n    ".join([what, *lines[first:][:10]]))

    def entry(self, kind: str, *facts: object) -> Entry:
        """Return a place in the cache for something that only this very compiler makes."""
        stat = os.stat(self.command[0])
        return Entry(kind, self.command, stat.st_mtime_ns, stat.st_size, *facts)

    @cached_property
    def macros(self) -> dict[str, str]:
        entry = self.entry("compilers", "macros")
        if (macros := entry.recall()) is None:
            with self.run(["-dM", "-E", "a.cpp"], {"a.cpp": "#include <cstddef>\n"}) as attempt:
                if not attempt.has_succeeded:
                    raise self.broken(attempt.said)
                listing = attempt.read("out").decode(errors="replace")
            macros = dict(re.findall(r"#define (\w+) (\d+)\s", listing))
            entry.remember(macros, [], KEPT)
        return dict(macros)

    @property
    def is_clang(self) -> bool:
        return "__clang__" in self.macros

    @property
    def name(self) -> str:
        if self.is_clang:
            return f"clang {self.macros['__clang_major__']}"
        return f"GCC {self.macros.get('__GNUC__', '?')}"

    @property
    def library(self) -> int:
        """Return the version of GCC whose standard library it has, or 0 if that is another."""
        if "__GLIBCXX__" not in self.macros:
            return 0
        return int(self.macros.get("_GLIBCXX_RELEASE") or self.macros["__GNUC__"])

    def takes(self, flag: str) -> bool:
        entry = self.entry("compilers", "takes", flag)
        if (is_taken := entry.recall()) is None:
            with self.run([flag, "-fsyntax-only", "a.cpp"], {"a.cpp": ""}) as attempt:
                is_taken = attempt.has_succeeded
            entry.remember(is_taken, [], KEPT)
        return bool(is_taken)

    def can_run_with(
        self, flags: Sequence[str], env: Mapping[str, str], text: str = "int main() {}"
    ) -> bool:
        """Check whether a program with these flags links and starts.

        A failure is not remembered, since the user may install what is missing.
        """
        entry = self.entry("compilers", "runs", flags)
        if entry.recall():
            return True
        with self.run([*flags, "a.cpp", "-o", MADE], {"a.cpp": text}) as attempt:
            folder = attempt.folder
            if not (attempt.has_succeeded and self._launch([str(folder / MADE)], folder, env)):
                return False
        entry.remember(True, [], KEPT)
        return True

    def standard_up_to(self, year: int) -> int:
        """Return that standard, or else the newest before it that the compiler has."""
        version = math.inf if self.is_clang else int(self.macros.get("__GNUC__", 0))
        years = (one for one in STANDARDS if one <= year and FIRST_GCC.get(one, 0) <= version)
        return next((one for one in years if self.takes(f"-std={STANDARDS[one]}")), min(STANDARDS))


def _command(source_name: str) -> list[str]:
    line = os.environ.get("CXX") or "c++"
    with contextlib.suppress(ValueError):
        name, *options = kit.split_line(line)
        if found := shutil.which(name):
            return [os.path.abspath(found), *map(_from_anywhere, options)]
    raise KitError(
        tr(
            "{file}: no C++ compiler `{compiler}`; name one in the environment variable CXX, or"
            " install one:\n    {command}",
            file=source_name,
            compiler=line,
            command=kit.INSTALL_COMPILER,
        )
    )


def _from_anywhere(option: str) -> str:
    """Make a path in an option absolute, since the compiler runs in a folder of its own."""
    flag = option[:2] if option.startswith(("-I", "-L")) else ""
    path = option.removeprefix(flag)
    return flag + os.path.abspath(path) if os.path.exists(path) else option
