"""failed.txt: the last failing input that is no sample, and its answer if one was known.

The answer is in a hidden file, below a digest of the input: people edit failed.txt to try a
variation, and the old answer must not blame the solution then.
"""

from hashlib import sha256
from pathlib import Path

from submitkit.files import create, shown
from submitkit.problem.case import FAILED, Case
from submitkit.problem.samples import read_text
from submitkit.problem.style import Style

ANSWER = ".failed.answer"
IGNORED = f"/{FAILED}\n/.gitignore\n"


def save_failed(folder: Path, case: Case) -> Path:
    """These are the only files that the kit overwrites."""
    path, answer, ignore = folder / FAILED, folder / ANSWER, folder / ".gitignore"
    path.unlink(missing_ok=True)
    create(path, case.input)
    answer.unlink(missing_ok=True)
    if case.expected is not None:
        create(answer, _digest(case.input) + b"\n" + case.expected)
    is_in_git = any((parent / ".git").exists() for parent in folder.parents)
    if is_in_git and (not ignore.exists() or ignore.read_bytes() == IGNORED.encode()):
        ignore.write_text(f"{IGNORED}/{ANSWER}\n")
    return path


def read_failed(folder: Path, style: Style) -> Case | None:
    path, answer = folder / FAILED, folder / ANSWER
    if not path.is_file():
        return None
    given = style.read_input(read_text(path), shown(path))
    digest, _, expected = (answer.read_bytes() if answer.is_file() else b"").partition(b"\n")
    return Case(FAILED, given, expected if digest == _digest(given) else None, (path, answer))


def _digest(given: bytes) -> bytes:
    return sha256(given.rstrip()).hexdigest().encode()
