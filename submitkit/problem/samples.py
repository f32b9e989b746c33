"""The pairs of an input and its answer in a problem's folder."""

import contextlib
import os
import re
from pathlib import Path

from submitkit.core.results import Case
from submitkit.core.style import Style
from submitkit.errors import KitError
from submitkit.files import create, decode, read_bytes, shown, with_last_newline
from submitkit.process.wire import INPUT_MEGABYTES
from submitkit.translation import tr


def pairs(folder: Path) -> dict[str, tuple[Path, Path]]:
    """Return each input and its answer's place, by name: X.in and X.out, or in/X and out/X."""
    found = {
        path.stem: (path, path.with_suffix(".OUT" if path.suffix == ".IN" else ".out"))
        for path in files_in(folder)
        if path.suffix in (".in", ".IN")
    }
    for path in files_in(folder / "in"):
        name, answer = re.sub(r"\.(in|txt)$", "", path.name), folder / "out" / path.name
        if path.suffix == ".in" and not answer.exists():
            answer = answer.with_suffix(".out")
        found[f"in/{path.name}" if name in found else name] = path, answer
    return found


def files_in(folder: Path) -> list[Path]:
    """List a folder's files with 2 before 10, and without what editors and file managers leave."""
    paths = folder.glob("[!.]*") if folder.is_dir() else ()
    files = (path for path in paths if not (path.is_dir() or path.name.endswith("~")))
    return sorted(files, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(20), path.stem))


def lacks_answer(answer: Path, style: Style) -> bool:
    return style.has_answers and not os.path.lexists(answer)


def read_samples(folder: Path, style: Style) -> list[Case]:
    """Read the samples that have an answer."""
    cases = []
    for name, (path, answer) in pairs(folder).items():
        if lacks_answer(answer, style):
            continue
        given = style.read_input(read_text(path), shown(path))
        expected = style.read_answer(read_text(answer) if style.has_answers else "", shown(answer))
        cases.append(Case(name, given, expected, (path, answer)))
    counts = {style.arguments(case.input): case.name for case in reversed(cases)}
    if len(counts) > 1:
        listed = ", ".join(
            tr("{name}.in has {count}", name=name, count=count)
            for count, name in sorted(counts.items())
        )
        raise KitError(
            tr(
                "{folder}: the samples differ in their number of arguments ({counts});"
                " write one JSON argument a line",
                folder=shown(folder),
                counts=listed,
            )
        )
    return cases


def read_text(path: Path) -> str:
    return with_last_newline(decode(read_bytes(path, INPUT_MEGABYTES), shown(path)))


def save(folder: Path, style: Style, kind: str, given: bytes, expected: bytes) -> Path:
    """Write the pair as the next `kind`-N, and return its .in."""
    names = os.listdir(folder) if folder.is_dir() else []
    taken = (re.fullmatch(rf"{kind}-(\d+)\.(in|out)", name) for name in names)
    path = folder / f"{kind}-{max((int(match[1]) for match in taken if match), default=0) + 1}.in"
    if not style.has_answers:
        create(path, given)
        return path
    create(path.with_suffix(".out"), expected)  # first, since an .in alone would stop `test`
    try:
        create(path, given)
    except BaseException:  # both files, or neither
        path.with_suffix(".out").unlink()
        raise
    return path


def by_meaning(folder: Path, style: Style) -> dict[str, Path]:
    """Return the sample inputs, keyed by the style's `meaning` of each."""
    found = {}
    for path, _ in pairs(folder).values():
        # `test` says what is wrong.
        with contextlib.suppress(KitError, ValueError, RecursionError):
            found[style.meaning(read_text(path))] = path
    return found
