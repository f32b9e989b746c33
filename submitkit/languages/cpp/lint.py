"""Reading a solution for what would work here and fail on the judge.

The compiler's preprocessor reads it first, so code under `#ifdef LOCAL` does not count.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from submitkit.core.notes import Advice, at_line
from submitkit.judges.judge import UNKNOWN, Judge
from submitkit.languages.braces import lines_with
from submitkit.languages.cpp import dialects
from submitkit.languages.cpp.build import LABEL, Recipe, options_for
from submitkit.languages.cpp.compiler import Compiler
from submitkit.languages.cpp.errors import added_after
from submitkit.languages.cpp.text import SYNTAX
from submitkit.languages.language import too_long
from submitkit.process import kit
from submitkit.translation import tr

OPENS = r"\b(freopen(_s)?|fopen(_s)?|[io]?fstream)\b"
FILLED_ARRAY = r"\[[^]]*[^]\d\s][^]]*\](\s*\[[^]]*\])*\s*=?\s*\{\s*[^}\s]"
MARKER = re.compile(r'^# (\d+) "(.*)"((?: \d)*)\r?\n', re.M)
COMPILERS_OWN = r"[/\\](c\+\+|gcc|clang)[/\\]"
EVERYWHERE = (
    r"(assert|complex|ctype|errno|fcntl|fenv|float|inttypes|iso646|limits|locale|malloc|math|memory"
    r"|pthread|search|setjmp|signal|std[a-z]+|strings?|tgmath|time|uchar|unistd|wchar|wctype"
    r"|sys/(stat|time|timeb|types))\.h|bits/stdc\+\+\.h"
)
ON_UNIX = r"(sys/\w+|alloca|byteswap|dlfcn|endian|execinfo|features|regex|sched|termios)\.h"
ON_WINDOWS = r"(conio|intrin|io|[Ww]indows)\.h"


class Include(NamedTuple):
    line: int
    path: str


class Preprocessed(NamedTuple):
    text: str  # the source's own lines as the compiler gets them, each with its own number
    code: str  # the same without strings
    includes: list[Include]


def preprocess(compiler: Compiler, recipe: Recipe) -> Preprocessed:
    recipe = recipe._replace(prelude="", is_called=False)
    options = [*options_for(compiler, recipe), "-E", "-x", "c++", "unit"]
    with compiler.run(options, recipe.files()) as attempt:
        if not attempt.has_succeeded:
            raise compiler.broken(attempt.said)
        _, *parts = MARKER.split(attempt.read("out").decode(errors="replace"))
    lines, includes, before, entered = defaultdict[int, str](str), [], "", ""
    # A marker has the flag 1 where a header starts, and 2 where the file that included it goes on.
    for number, file, flags, body in zip(*(parts[start::4] for start in range(4))):
        if "1" in flags and before == LABEL:
            entered = file
        if file == LABEL:
            includes += [Include(int(number) - 1, entered)] if "2" in flags else []
            for at, line in enumerate(body.split("\n"), int(number)):
                lines[at] += line
        before = file
    last = min(max(lines, default=0), recipe.text.count("\n") + 1)
    own = "\n".join(lines[at] for at in range(1, last + 1))
    return Preprocessed(own, SYNTAX.bare_code(own), includes)


def examine(
    preprocessed: Preprocessed, source: str, judge: Judge, warnings: str
) -> Iterator[Advice]:
    """Yield what the judge would refuse. `warnings` are those of this machine's compiler."""
    yield from too_long(source, judge)
    yield from _foreign_headers(preprocessed, source, judge)
    yield from _too_new(preprocessed, judge)
    variable = set(map(int, re.findall(rf"{LABEL}:(\d+):.*\[-Wvla\]", warnings)))
    if filled := sorted(variable & set(lines_with(FILLED_ARRAY, preprocessed.code))):
        what = tr(
            "{judge} has clang, which cannot initialise an array of variable size", judge=judge.name
        )
        yield Advice(what, tr("use a vector"), tuple(filled))
    if judge.is_windows and (lines := _bare_longs(source, preprocessed)):
        what = tr("a long has only 32 bits on {judge}", judge=judge.name)
        yield Advice(what, tr("write long long, or int"), lines, is_warning=True)
    is_lost = kit.KNOWS_I64_FORMAT and not judge.is_windows and judge is not UNKNOWN
    if is_lost and (lines := lines_with(r"%\d*I64[du]|\b(scanf|printf)_s\b", preprocessed.text)):
        yield Advice(tr("only Windows has this"), tr("write scanf and printf with %lld"), lines)


def _foreign_headers(preprocessed: Preprocessed, source: str, judge: Judge) -> Iterator[Advice]:
    written = source.split("\n")
    known = [EVERYWHERE, ON_WINDOWS if judge.is_windows else ON_UNIX]
    known += [f"{library}/.*" for library in judge.compiler.libraries]
    for line, path in preprocessed.includes:
        found = re.search(r'include\s*[<"](.+?)[>"]', "".join(written[line - 1 : line]))
        if found and not (
            re.search(COMPILERS_OWN, path) or re.fullmatch("|".join(known), found[1])
        ):
            what = tr("{judge} has no {name}", judge=judge.name, name=found[1])
            if judge is UNKNOWN:
                what = tr("the judge may have no {name}", name=found[1])
            fix = tr("paste what you need of it here")
            yield at_line(line, what, fix, is_warning=judge is UNKNOWN and "boost" in path)


def _too_new(preprocessed: Preprocessed, judge: Judge) -> Iterator[Advice]:
    newer = added_after(judge.compiler.version) if judge.compiler.version else []
    for name in newer:
        qualified = name if "::" in name else f"std::{name}"
        lines = lines_with(rf"\b{qualified}\b", preprocessed.code)
        lines += tuple(one.line for one in preprocessed.includes if one.path.endswith(f"/{name}"))
        if lines:
            what = tr(
                "{judge} has {compiler}, which lacks {name}",
                judge=judge.name,
                compiler=judge.compiler.name,
                name=name,
            )
            yield Advice(what, tr("write it the older way"), tuple(sorted(lines)))


def _bare_longs(source: str, preprocessed: Preprocessed) -> tuple[int, ...]:
    """Return the lines where the user has written one, unless the judge would leave them out."""
    code, kept = SYNTAX.bare_code(source).split("\n"), preprocessed.text.split("\n")
    is_bare = [dialects.with_narrow_longs(line) != line for line in code]
    rows = enumerate(zip(code, kept, is_bare), 1)
    return tuple(at for at, (line, seen, bare) in rows if bare and (seen.strip() or "#" in line))
