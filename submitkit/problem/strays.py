"""Files that were probably meant to count, and are not read where or as they are."""

import difflib
import re
from collections.abc import Iterator
from pathlib import Path

from submitkit.core.notes import Note, Reason, note
from submitkit.files import shown
from submitkit.problem.samples import files_in, pairs
from submitkit.problem.workspace import solutions_named

SAMPLE_LIKE = re.compile(r"(.*[^a-z])?(in|input|out|output|ans|answer)([^a-z].*)?|.*\.txt", re.I)
LEFTOVER = re.compile(r"failed(-\d+)?\.txt|(readme|notes?)\b.*|.*(~|\.(bak|orig|swp|tmp|md))", re.I)


def stray_samples(folder: Path) -> Iterator[Note]:
    paired = {path for pair in pairs(folder).values() for path in pair}
    for path in files_in(folder / "out"):
        if path not in paired:
            yield note(
                Reason.ANSWER_WITHOUT_INPUT_FILE, file=shown(path), folder=shown(folder / "in")
            )
    for path in sorted(folder.glob("[!.]*")) if folder.is_dir() else ():
        is_like_one = SAMPLE_LIKE.fullmatch(path.name) and not LEFTOVER.fullmatch(path.name)
        if path.is_dir():
            has_tests = any(path.glob("*.in")) or (path / "in").is_dir() or is_like_one
            if has_tests and path.name not in ("in", "out"):
                yield note(Reason.FOLDER_OF_SAMPLES, file=shown(path))
        elif path.suffix.lower() == ".out":
            if path not in paired:
                yield note(Reason.OUT_WITHOUT_IN, file=shown(path))
        elif is_like_one and path.suffix not in (".in", ".IN"):
            stem = path.name.partition(".")[0]
            yield note(Reason.MISNAMED_SAMPLE, file=shown(path), stem=stem)


def misplaced(root: Path, wanted: Path) -> Iterator[Note]:
    """Warn of whatever has nearly the name of `wanted`, in its folder or in one named nearly so."""
    name, kind = _essence(wanted.name), _essence(wanted.parent.name)
    if not name:
        return
    parents = [path for base in (root, root / "tests") for path in base.glob("[!.]*")]
    folders = [path for path in parents if path.is_dir() and _is_near(_essence(path.name), kind)]
    for folder in [*folders, root / "tests"] if kind == "checkers" else folders:
        for path in sorted(folder.glob("[!.]*")):
            is_anothers = path.stem != wanted.stem and solutions_named(root, path.stem)
            is_ours = not path.name.startswith("test_") and not LEFTOVER.fullmatch(path.name)
            if is_ours and not is_anothers and _is_near(_essence(path.name), name):
                reason = Reason.MISPLACED_REFERENCE if kind == "references" else Reason.MISPLACED
                yield note(reason, file=shown(path), wanted=shown(wanted))


def _essence(name: str) -> str:
    stem = name.partition(".")[0].lower()
    return re.sub(r"[\W_]", "", re.sub(r"^check(er)?[_-]|[_-]check(er)?$", "", stem))


def _is_near(found: str, wanted: str) -> bool:
    """Check whether two names differ by a slip.

    Another number or last letter is another problem.
    """
    numbers, wanted_numbers = (re.findall(r"\d+[a-z]?$|\d+", text) for text in (found, wanted))
    is_alike = found.isdigit() or difflib.SequenceMatcher(None, found, wanted).ratio() >= 0.8
    return numbers == wanted_numbers and is_alike
