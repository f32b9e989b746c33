"""The .in and .out pairs in a problem's folder."""

import contextlib
import os
import re
from pathlib import Path

from submitkit.errors import KitError
from submitkit.files import create, decode, read_bytes, shown, with_last_newline
from submitkit.guest.wire import INPUT_MEGABYTES
from submitkit.problem.case import Case
from submitkit.problem.style import Style


def read_samples(folder: Path, style: Style) -> list[Case]:
    cases = []
    for path in _inputs(folder):
        answer = path.with_suffix(".OUT" if path.suffix == ".IN" else ".out")
        if not os.path.lexists(answer):
            raise KitError(f"{shown(path)} has no answer; write {shown(answer)} or remove it")
        given = style.read_input(read_text(path), shown(path))
        cases.append(Case(path.stem, given, style.read_answer(read_text(answer), shown(answer))))
    counts = {style.arguments(case.input): case.name for case in reversed(cases)}
    if len(counts) > 1:
        listed = ", ".join(f"{name}.in has {count}" for count, name in sorted(counts.items()))
        raise KitError(
            f"{shown(folder)}: the samples differ in their number of arguments ({listed});"
            " write one JSON argument a line"
        )
    return cases


def read_text(path: Path) -> str:
    return with_last_newline(decode(read_bytes(path, INPUT_MEGABYTES), shown(path)))


def save(folder: Path, kind: str, given: bytes, expected: bytes) -> Path:
    """Write the pair as the next `kind`-N, and return its .in."""
    names = os.listdir(folder) if folder.is_dir() else []
    taken = (re.fullmatch(rf"{kind}-(\d+)\.(in|out)", name) for name in names)
    path = folder / f"{kind}-{max((int(match[1]) for match in taken if match), default=0) + 1}.in"
    create(path.with_suffix(".out"), expected)  # first, since an .in alone would stop `test`
    try:
        create(path, given)
    except BaseException:  # both files, or neither
        path.with_suffix(".out").unlink()
        raise
    return path


def save_failed(folder: Path, given: bytes) -> Path:
    """The one file that the kit overwrites."""
    path = folder / "failed.txt"
    path.unlink(missing_ok=True)
    create(path, given)
    if any((parent / ".git").exists() for parent in folder.parents):
        with contextlib.suppress(FileExistsError):
            create(folder / ".gitignore", b"/failed.txt\n/.gitignore\n")
    return path


def by_meaning(folder: Path, style: Style) -> dict[str, Path]:
    """The .in files, by the style's `meaning` of each."""
    found = {}
    for path in _inputs(folder):
        with contextlib.suppress(KitError, ValueError, RecursionError):  # `test` says what is wrong
            found[style.meaning(read_text(path))] = path
    return found


def _inputs(folder: Path) -> list[Path]:
    paths = folder.glob("[!.]*") if folder.is_dir() else ()
    inputs = (path for path in paths if path.suffix in (".in", ".IN") and not path.is_dir())
    return sorted(inputs, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(20), path.stem))
