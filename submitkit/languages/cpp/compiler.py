"""Building a C or C++ reference, once: the program is cached outside the workspace."""

import contextlib
import math
import os
import re
import shutil
from pathlib import Path

from submitkit.cache import Entry
from submitkit.errors import KitError
from submitkit.files import MB, create, scratch_folder, shown
from submitkit.languages.cpp import dialects
from submitkit.languages.cpp.dialects import Dialect
from submitkit.languages.language import HELPER_STACK_MEGABYTES
from submitkit.process import kit
from submitkit.process.jobs import Job, Launcher
from submitkit.process.worker import HELPER_MEGABYTES

BUILD_SECONDS = 120
KEPT = 200  # programs
FLAGS = ["-O2", "-DONLINE_JUDGE", "-fpermissive", "-fcommon", "-Wreturn-type"]
FLAGS += kit.linker_flags(HELPER_STACK_MEGABYTES * MB)
# The kit reads the compiler's messages, and has it keep its temporary files in its own folder.
COMPILER_ENV = {"LC_ALL": "C", "TMPDIR": ".", "TMP": ".", "TEMP": "."}
PROGRAM = "program.exe"  # Windows needs this ending, and no other system minds it.
CALLER = Path(__file__).with_name("caller.hpp").read_text("utf-8")
CALL = "\n#undef main\nsigned main() { submitkit::call(solution); }\n"
AC_LIBRARY = (
    "needs AtCoder's ac-library. Get it from https://github.com/atcoder/ac-library, then put its"
    " atcoder folder beside the source, or set CXX='c++ -I /path/to/ac-library'"
)


def build(path: Path, text: str, is_called: bool, macros: tuple[str, ...]) -> Path:
    """Return the built program. If `is_called`, it is a caller around the source's `solution`."""
    text, defined = dialects.portable(text), [f"-D{name}" for name in macros]
    command = [*_compiler(path), *FLAGS, *defined, "-iquote", str(path.parent)]
    command += ["-idirafter", str(path.parent)]
    entry = Entry("programs", text, command, path.suffix, is_called, CALLER)
    if not (entry.recall() and (entry.folder / PROGRAM).exists()):
        with scratch_folder() as folder:
            program, sources = Build(path, text, is_called, command, Path(folder)).make()
        entry.put(PROGRAM, program).chmod(0o755)
        entry.remember(True, sources, KEPT)
    return entry.folder / PROGRAM


def _compiler(path: Path) -> list[str]:
    line = os.environ.get("CXX") or "c++"
    with contextlib.suppress(ValueError):
        name, *options = kit.split_line(line)
        if found := shutil.which(name):
            return [os.path.abspath(found), *map(_from_anywhere, options)]
    raise KitError(f"{shown(path)}: no C++ compiler `{line}`; install g++, or name one in CXX")


def _from_anywhere(option: str) -> str:
    """Make a path in an option absolute, since the compiler runs in a folder of its own."""
    flag = option[:2] if option.startswith(("-I", "-L")) else ""
    path = option.removeprefix(flag)
    return flag + os.path.abspath(path) if os.path.exists(path) else option


class Build:
    """One build.

    Its files have short, relative names, as MinGW's linker fails on a Korean user name.
    """

    def __init__(
        self, path: Path, text: str, is_called: bool, command: list[str], folder: Path
    ) -> None:
        self._name, self._text, self._command, self._folder = shown(path), text, command, folder
        # So that errors name the user's file and line. Clang takes no numeric escape here, so
        # whatever could end the string is replaced.
        self._label = "".join(c if c.isprintable() and c not in '"\\?' else "_" for c in self._name)
        self._unit, self._caller = f'#line 1 "{self._label}"\n{text}\n', ""
        standards = [*dialects.CPP_STANDARDS]
        if "-std=" in str(command):
            standards = [""]
        if is_called:
            self._caller = CALLER
            self._unit = f"#define main submitkit_their_main\n{self._unit}{CALL}"
            standards = standards[:3]  # the caller needs C++14
        elif path.suffix == ".c":
            standards[:0] = dialects.C_STANDARDS
        self._dialects = list(map(Dialect, standards))
        create(folder / "include/bits/stdc++.h", dialects.EVERYTHING.encode())

    def make(self) -> tuple[bytes, list[str]]:
        """Return the program, and the files that it comes from: the compiler and every header."""
        failures = []
        for dialect in self._dialects:  # which grow
            is_built, said = self._attempt(dialect, [])
            if is_built and "[-Wreturn-type]" in said:
                is_built = any(self._attempt(dialect, flags)[0] for flags in dialects.FORGIVING)
            if is_built:
                return self._result()
            if re.search(r"fatal error: .?atcoder/", said):
                raise KitError(f"{self._name} {AC_LIBRARY}")
            failures.append(self._first_error(said))
            if not dialect.hidden and (names := dialects.clashes(said)):
                self._dialects.append(dialect._replace(hidden=names))
        reached, lines = max(failures, key=lambda failure: failure[0])
        what = f"{self._name} does not compile:"
        if not reached:
            what = (
                f"{self._command[0]} fails, and not at a line of {self._name};"
                " mend that compiler, or name another in CXX"
            )
        raise KitError("\n    ".join([what, *lines[:10]]))

    def _attempt(self, dialect: Dialect, flags: list[str]) -> tuple[bool, str]:
        folder, unit = self._folder, dialect.prelude(self._text) + self._caller + self._unit
        (folder / "unit").write_text(dialects.unoptimised(unit) if flags else unit, "utf-8")
        line = [*self._command, *flags, "-idirafter", "include"]
        line += [f"-std={dialect.standard}"] if dialect.standard else []
        line += ["-MD", "-MT", "program", "-MF", "headers", "-o", PROGRAM]
        line += ["-x", "c" if dialect.is_c else "c++", "unit"]
        job = Job(line, folder, HELPER_MEGABYTES, BUILD_SECONDS, folder, Path(os.devnull))
        with contextlib.closing(Launcher()) as launcher:
            ended = launcher.run(job._replace(env=COMPILER_ENV))
        if ended.limit:
            raise KitError(f"{self._name}: the compiler ran out of time or memory")
        is_built = ended.status == 0 and (folder / PROGRAM).exists()
        return is_built, (folder / "err").read_text("utf-8", "replace")

    def _first_error(self, said: str) -> tuple[float, list[str]]:
        """Return how far into the source the compiler got, and what it says from there on."""
        lines = said.splitlines()
        first = next((i for i, line in enumerate(lines) if "error: " in line), 0)
        if "undefined " in said.lower() and re.search(r"\bld\b|linker", said):
            return math.inf, lines[-10:]
        # An error in a header has its cause on a line above.
        for index in range(first, -1, -1) if lines else ():
            if place := re.search(rf"{re.escape(self._label)}:(\d+)", lines[index]):
                return int(place[1]), lines[index:first][:1] + lines[first:]
        return 0, lines[first:]

    def _result(self) -> tuple[bytes, list[str]]:
        program = (self._folder / PROGRAM).read_bytes()
        if not kit.KNOWS_I64_FORMAT and re.search(rb"%[-+#0-9.*]*I64[diouxX]", program):
            raise KitError(
                f"{self._name}: one of its headers has Windows's %I64d; write %lld there"
            )
        written = (self._folder / "headers").read_bytes().replace(b"$$", b"$")
        rule = " ".join(kit.spellings(written))
        words = (re.sub(r"\\([ #])", r"\1", word) for word in re.findall(r"(?:\\ |\S)+", rule))
        used = [word for word in words if os.path.isabs(word) and os.path.isfile(word)]
        return program, [self._command[0], *used]
