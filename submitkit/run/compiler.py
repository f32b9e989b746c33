"""Building a C++ reference, once: the program is cached outside the workspace."""

import contextlib
import os
import re
import shlex
import shutil
import tempfile
from hashlib import sha256
from pathlib import Path

from submitkit import guest
from submitkit.errors import KitError
from submitkit.files import decode, read_bytes, shown
from submitkit.problem.source import SOURCE_MEGABYTES
from submitkit.process.jobs import Job, Launcher
from submitkit.run.checker import HELPER_MEGABYTES

BUILD_SECONDS = 120
FLAGS = "-O2", "-w", "-DONLINE_JUDGE", "-pthread"
STANDARDS = "gnu++17", "gnu++20"  # the newer one takes names that older code uses, so it is second
RESULT_MARK = b"\x01"  # see guest/caller.hpp
CALL = "\n#undef main\nsigned main() { submitkit::call(solution); }\n"


def build(path: Path, may_be_called: bool) -> tuple[Path, bool]:
    """The program, and whether it is a caller around the source's `solution`."""
    text = decode(read_bytes(path, SOURCE_MEGABYTES), shown(path))
    is_called = may_be_called and bool(re.search(r"\bsolution\s*\(", text))
    # So that errors name the user's file and line. Octal escapes keep any name inside the string.
    name = "".join(f"\\{byte:03o}" for byte in os.fsencode(shown(path)))
    unit = f'#line 1 "{name}"\n{text}\n'
    if is_called:
        caller = Path(guest.__file__).with_name("caller.hpp").read_text()
        unit = f"{caller}#define main submitkit_their_main\n{unit}{CALL}"
    compiler = _compiler(path)
    headers = [path.parent / header for header in re.findall(r'#\s*include\s*"(.+?)"', text)]
    files = [Path(compiler[0]), *filter(os.path.isfile, headers)]
    facts = unit, compiler, FLAGS, [file.stat().st_mtime_ns for file in files]
    cache = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "submitkit")
    program = cache.absolute() / sha256(repr(facts).encode()).hexdigest()[:32]
    if not program.exists():
        program.parent.mkdir(parents=True, exist_ok=True)
        _compile([*compiler, *FLAGS, "-iquote", str(path.parent)], unit, program, shown(path))
    return program, is_called


def _compiler(path: Path) -> list[str]:
    line = os.environ.get("CXX") or "c++"
    with contextlib.suppress(ValueError):
        name, *options = shlex.split(line)
        if found := shutil.which(name):
            return [os.path.abspath(found), *options]
    raise KitError(f"{shown(path)}: no C++ compiler `{line}`; install g++, or name one in CXX")


def _compile(command: list[str], unit: str, program: Path, name: str) -> None:
    with (
        tempfile.TemporaryDirectory(dir=program.parent) as scratch,
        contextlib.closing(Launcher()) as launcher,
    ):
        folder, said = Path(scratch), []
        (folder / "unit.cpp").write_text(unit, encoding="utf-8")
        for standard in STANDARDS:
            files = str(folder / "unit.cpp"), "-o", str(folder / "program")
            line = [*command, *files] + ([] if "-std=" in str(command) else [f"-std={standard}"])
            job = Job(line, Path.cwd(), HELPER_MEGABYTES, BUILD_SECONDS, folder, Path(os.devnull))
            ending = launcher.run(job)
            if (ending.reason, ending.status) == ("exit", 0) and (folder / "program").exists():
                (folder / "program").replace(program)  # whole, even beside another build
                return
            said.append((folder / "err").read_text(errors="replace").splitlines())
            if ending.reason != "exit":
                raise KitError(f"{name}: the compiler ran out of time or memory")
        raise KitError("\n    ".join([f"{name} does not compile:", *said[0][:10]]))
