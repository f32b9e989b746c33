"""failed.txt: the last failing input that is no sample, and a hidden note on what is known of it.

The note's first line is a digest of the input and some marks, and the rest is the expected answer.
People edit failed.txt to try a variation, and the note must not blame the solution then.

The mark `trusted` says that a generator of the user's has made the input. Whether a `describe`
vouches for it is not stored, since that changes with the checker (see referee/trust.py).
"""

from hashlib import sha256
from itertools import count
from pathlib import Path

from submitkit.core.results import FAILED, Case, Origin, is_failed_name
from submitkit.core.style import Style
from submitkit.files import create, shown
from submitkit.problem.samples import files_in, read_text

TRUSTED, UNANSWERED = b"trusted", b"unanswered"
IGNORED = f"/{FAILED}", "/.gitignore", "/.failed.answer", "/failed-*.txt", "/.failed-*.answer"


def failed_files(folder: Path) -> list[Path]:
    return [path for path in files_in(folder) if is_failed_name(path.name)]


def save_failed(folder: Path, case: Case, culprit: str = "") -> Path:
    """Write failed.txt and its note, which are the only files that the kit overwrites.

    `culprit` is the solution's code, for a failure that another run may not show again.
    """
    path = folder / FAILED
    marks = [_digest(case.input)]
    if case.is_trusted and case.origin is not Origin.DESCRIBE:
        marks.append(TRUSTED)
    if case.expected is None:
        marks.append(UNANSWERED)
    if culprit:
        marks.append(_digest(culprit.encode()))
    forget(path)
    create(_note(path), b" ".join(marks) + b"\n" + (case.expected or b""))
    create(path, case.input)
    _hide_from_git(folder)
    return path


def set_aside(path: Path) -> None:
    """Move it to failed-N.txt, so that no later failure can excuse it."""
    names = (path.with_name(f"failed-{number}.txt") for number in count(1))
    aside = next(name for name in names if not name.exists())
    if _note(path).is_file():
        _note(path).replace(_note(aside))
    path.replace(aside)


def forget(path: Path) -> None:
    path.unlink(missing_ok=True)
    _note(path).unlink(missing_ok=True)


def read_failed(path: Path, style: Style) -> Case:
    given = style.read_input(read_text(path), shown(path))
    marks, answer = _read_note(path, given)
    expected = answer if marks and UNANSWERED not in marks else None
    return Case(path.name, given, expected, (path, _note(path)), is_trusted=TRUSTED in marks)


def is_culprit(path: Path, case: Case, code: str) -> bool:
    """Check whether this very code has failed on the input."""
    return _digest(code.encode()) in _read_note(path, case.input)[0]


def _note(path: Path) -> Path:
    return path.with_name(f".{path.stem}.answer")


def _read_note(path: Path, given: bytes) -> tuple[list[bytes], bytes]:
    """Return a note's marks and its answer. A note on another input has neither."""
    note = _note(path).read_bytes() if _note(path).is_file() else b""
    line, _, answer = note.partition(b"\n")
    return (line.split(), answer) if line.split()[:1] == [_digest(given)] else ([], b"")


def _hide_from_git(folder: Path) -> None:
    ignore, text = folder / ".gitignore", "".join(f"{line}\n" for line in IGNORED).encode()
    is_in_git = any((parent / ".git").exists() for parent in folder.parents)
    if is_in_git and (not ignore.exists() or text.startswith(ignore.read_bytes())):
        ignore.write_bytes(text)


def _digest(given: bytes) -> bytes:
    return sha256(given.rstrip()).hexdigest().encode()
