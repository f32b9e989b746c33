"""Building one source in one way. What comes of it is cached outside the workspace."""

import math
import os
import re
from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from submitkit.errors import KitError
from submitkit.files import MB
from submitkit.languages.cpp import dialects
from submitkit.languages.cpp.compiler import KEPT, MADE, Attempt, Compiler
from submitkit.languages.cpp.text import SYNTAX
from submitkit.languages.language import HELPER_STACK_MEGABYTES
from submitkit.process import kit
from submitkit.translation import tr

KEPT_PROGRAMS, PROGRAMS_MEGABYTES = 200, 300
KEPT_HEADERS, HEADERS_MEGABYTES = 6, 700  # A standard needs two, of 100 to 170 MB each.
KEPT_MESSAGES = 100_000  # characters
LABEL = "submitted.cpp"  # what the compiler and the program call the user's file
CALL = "\n#undef main\nsigned main() { submitkit::call(solution); }\n"
LIBRARYS_NOTE = rf"In file included|(?!{LABEL}).*: note: "
# These only add a table of lines. In its newer format, addr2line 2.40 names the wrong file.
LINE_TABLE = "-gdwarf-4", "-g1"
LINKER_FLAGS = kit.linker_flags(HELPER_STACK_MEGABYTES * MB)
STATIC = ("-static", "-fuse-ld=gold"), ("-static",)  # gold takes half the time.
# Linked statically with an older C library, a thread crashes.
THREADED = "#include <thread>\nint main() { std::thread([] {}).join(); }\n"
# Nothing that could change the standard library comes before the header that has all of it.
HARMLESS = r"#\s*include\s*<[\w./]+>|#\s*define _CRT_SECURE_NO_WARNINGS"
STARTS_WITH_EVERYTHING = rf"(\s*({HARMLESS}))*\s*#\s*include\s*<bits/stdc\+\+\.h>"


class Recipe(NamedTuple):
    text: str
    flags: tuple[str, ...]  # which shape the code, and so a precompiled header too
    options: tuple[str, ...] = ()  # macros, folders and warnings
    prelude: str = ""
    is_called: bool = False  # The program is a caller around the source's `solution`.
    is_c: bool = False
    is_edited: bool = False  # It will be built again and again, which repays a precompiled header.
    linking: tuple[str, ...] = ()

    def files(self) -> dict[str, str | bytes]:
        unit = f'#line 1 "{LABEL}"\n{self.text}\n'
        if self.is_called:
            caller = f"{_guest()['caller.hpp']}#define main submitkit_their_main\n"
            unit = f'{caller}{unit}#line 1 "caller"{CALL}'
        return {"unit": self.prelude + unit, LABEL: self.text}  # Messages quote from the second.


class Build(NamedTuple):
    recipe: Recipe
    program: Path | None  # None if it does not compile
    said: str

    @property
    def first_error(self) -> tuple[float, list[str]]:
        """Return how far into the source the compiler got, and what it says from there on."""
        lines = self.said.splitlines()
        first = next((i for i, line in enumerate(lines) if "error: " in line), 0)
        unlinked = [line for line in lines if re.search("(?i)undefined [rs]|relocation", line)]
        if unlinked and re.search(r"\bld\b|linker", self.said):
            return math.inf, unlinked
        # The library's notes on what it has tried go on for pages.
        rest = list(takewhile(lambda line: not re.match(LIBRARYS_NOTE, line), lines[first:]))
        # An error in a header has its cause on a line above.
        for index in range(first, -1, -1) if lines else ():
            if place := re.search(rf"({LABEL}|caller):(\d+)", lines[index]):
                reached = int(place[2]) if place[1] == LABEL else math.inf
                return reached, lines[index:first][:1] + rest
        return 0, rest


def furthest(failures: Sequence[Build], compiler: Compiler) -> Build:
    """Return the failure that got furthest. Raise if the source is not the cause of any."""
    best = max(failures, key=lambda failure: failure.first_error[0])
    if not best.first_error[0]:
        raise compiler.broken(best.said)
    return best


def build(compiler: Compiler, recipe: Recipe) -> Build:
    entry = compiler.entry("programs", recipe, LINKER_FLAGS, _guest())
    if note := entry.recall():
        return Build(recipe, entry.folder / MADE if note["is_built"] else None, note["said"])
    files = {**recipe.files(), "runtime.o": runtime(compiler).read_bytes()}
    options = [*options_for(compiler, recipe), "-MD", "-MT", "program", "-MF", "headers"]
    options += ["-o", MADE, "-x", "c" if recipe.is_c else "c++", "unit", "-x", "none", "runtime.o"]
    for header in _precompiled(compiler, recipe), []:
        with compiler.run([*header, *options, *recipe.linking, *LINKER_FLAGS], files) as attempt:
            made = Build(recipe, None, attempt.said[:KEPT_MESSAGES])
            used = _headers_used(attempt)
            if attempt.has_succeeded:
                made = made._replace(program=entry.put(MADE, attempt.read(), is_program=True))
        if made.program or made.first_error[0] or not header:
            break  # Otherwise the precompiled header may be at fault.
    # A header that is missing may come, and a linker may fail for want of room.
    is_lasting = used is not None and 0 < made.first_error[0] < math.inf
    if made.program or (is_lasting and "fatal error" not in made.said):
        note = {"is_built": bool(made.program), "said": made.said}
        sources = [*(used or []), *([str(made.program)] if made.program else [])]
        entry.remember(note, sources, KEPT_PROGRAMS, PROGRAMS_MEGABYTES)
    return made


def static_linking(compiler: Compiler) -> tuple[str, ...]:
    """Return options that link statically, if this machine can. That makes a fork much cheaper."""
    entry = compiler.entry("compilers", "static")
    if (options := entry.recall()) is None:
        ways = (way for way in STATIC if compiler.can_run_with([*way, *LINKER_FLAGS], {}, THREADED))
        entry.remember(options := next(ways, ()), [], KEPT)
    return tuple(options)


def options_for(compiler: Compiler, recipe: Recipe) -> list[str]:
    # The runtime's folder has a bits/stdc++.h, for a compiler that lacks one.
    folder = kit.for_compiler(runtime(compiler).parent)
    return [*recipe.flags, *recipe.options, "-idirafter", str(folder)]


@cache
def _guest() -> dict[str, str]:
    paths = sorted(Path(__file__).with_name("guest").glob("*.?pp"))
    return {path.name: path.read_text("utf-8") for path in paths}


def runtime(compiler: Compiler) -> Path:
    """Return guest/runtime.cpp as an object file."""
    entry = compiler.entry("compilers", _guest(), dialects.EVERYTHING)
    if not entry.recall():
        with compiler.run(["-std=gnu++11", "-O1", "-c", "runtime.cpp"], _guest()) as attempt:
            if not attempt.has_succeeded:
                raise compiler.broken(attempt.said)
            made = entry.put("runtime.o", attempt.read("runtime.o"))
        header = entry.put("bits/stdc++.h", dialects.EVERYTHING.encode())
        entry.remember(True, map(str, (made, header)), KEPT)
    return entry.folder / "runtime.o"


def _precompiled(compiler: Compiler, recipe: Recipe) -> list[str]:
    """Return the options that bring in a precompiled bits/stdc++.h, if the source can use one."""
    can_use = re.match(STARTS_WITH_EVERYTHING, SYNTAX.without_comments(recipe.text))
    if not (recipe.is_edited and can_use):
        return []
    entry = compiler.entry("headers", recipe.flags, str(runtime(compiler)))
    is_ready = entry.recall()
    if not is_ready:
        entry.put("all.h", b"#include <bits/stdc++.h>\n")
    header = kit.for_compiler(entry.folder) / "all.h"  # The compiler looks for all.h.gch beside it.
    if not is_ready:
        options = [
            *options_for(compiler, Recipe("", recipe.flags)),
            "-x",
            "c++-header",
            str(header),
        ]
        with compiler.run([*options, "-o", MADE, "-MD", "-MF", "headers"], {}) as attempt:
            if not attempt.has_succeeded:
                return []
            made = entry.put("all.h.gch", attempt.read())
            sources = [str(made), *(_headers_used(attempt) or [])]
        entry.remember(True, sources, KEPT_HEADERS, HEADERS_MEGABYTES)
    return ["-include", str(header)]


def _headers_used(attempt: Attempt) -> list[str] | None:
    if not (attempt.folder / "headers").exists():
        return None
    rule = " ".join(kit.spellings(attempt.read("headers").replace(b"$$", b"$")))
    words = (re.sub(r"\\([ #])", r"\1", word) for word in re.findall(r"(?:\\ |\S)+", rule))
    return [word for word in words if os.path.isabs(word) and os.path.isfile(word)]


def require_ac_library(name: str, failure: Build) -> None:
    if re.search(r"fatal error: .?atcoder/", failure.said):
        raise KitError(
            tr(
                "{file} needs AtCoder's ac-library. Get it from"
                " https://github.com/atcoder/ac-library, then put its atcoder folder beside the"
                " source, or set `CXX='c++ -I /path/to/ac-library'`",
                file=name,
            )
        )
