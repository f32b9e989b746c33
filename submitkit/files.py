"""Reading files as people save them, and writing without ever overwriting."""

import codecs
import contextlib
import os
import re
import sys
import tempfile
from pathlib import Path

from submitkit.errors import KitError
from submitkit.translation import tr, translatable

MB = 1 << 20
MARKS = (  # UTF-32 comes first: its little-endian mark starts with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
SYSTEM_CAUSES = (  # the common values of an OSError's `strerror`
    translatable("No such file or directory"),
    translatable("Permission denied"),
    translatable("No space left on device"),
    translatable("Is a directory"),
    translatable("Not a directory"),
    translatable("File exists"),
    translatable("Read-only file system"),
    translatable("File name too long"),
    translatable("File too large"),
)
TOO_LARGE = translatable("{file}: larger than the limit of {megabytes} MB")


def shown(path: Path) -> str:
    """Return a path as the user would type it from here."""
    ways = [os.path.abspath(path)]
    with contextlib.suppress(ValueError):  # No relative path leads to another drive.
        ways.insert(0, os.path.relpath(path))
    return min(ways, key=len).replace(os.sep, "/")


def has_folder(name: str) -> bool:
    return "/" in name or os.sep in name


def cache_folder(kind: str) -> Path:
    """Return a folder outside the workspace, for what can be made again."""
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Path(home, "submitkit", kind).absolute()


def scratch_folder() -> tempfile.TemporaryDirectory[str]:
    """Make a temporary folder.

    If a virus scanner still holds a file at the end, it is left there.
    """
    return tempfile.TemporaryDirectory(prefix="submitkit-", ignore_cleanup_errors=True)


def system_cause(strerror: str | None) -> str:
    """Return the system's words for an error, translated if they are common."""
    words = strerror or ""
    return tr(words) if words in SYSTEM_CAUSES else words


def explain(error: KitError | OSError) -> str:
    if isinstance(error, KitError):
        return str(error)
    cause = system_cause(error.strerror) or str(error)
    return f"{shown(Path(os.fsdecode(error.filename)))}: {cause}" if error.filename else cause


def file_of(error: KitError | OSError | None) -> str:
    """Return the file that an error is about, whose name starts its message; or nothing."""
    name = re.split("[:, ]", explain(error))[0] if error else ""
    return name if os.path.exists(name) else ""


def read_bytes(path: Path, megabytes: int) -> bytes:
    if not path.is_file():
        cause = tr("not a regular file") if path.exists() else tr("no such file")
        raise KitError(f"{shown(path)}: {cause}")
    if path.stat().st_size > megabytes * MB:
        raise KitError(tr(TOO_LARGE, file=shown(path), megabytes=megabytes))
    return path.read_bytes()


def read_stream(path: Path | None, megabytes: int) -> bytes:
    """Read what the user hands over for one command: a file, a pipe, or (None) standard input."""
    name = shown(path) if path else tr("standard input")
    if path is None and sys.stdin is None:
        raise KitError(tr("standard input is closed; name a file instead"))
    with open(path or 0, "rb", closefd=bool(path)) as stream:
        data = stream.read(megabytes * MB + 1)
    if len(data) > megabytes * MB:
        raise KitError(tr(TOO_LARGE, file=name, megabytes=megabytes))
    return data


def decode(data: bytes, name: str) -> str:
    """Return text with plain newlines and no byte order mark. `name` is for the error message."""
    encodings = [encoding for mark, encoding in MARKS if data.startswith(mark)][:1]
    if not encodings and data.count(0) > max(1, len(data) // 25):
        # UTF-16 without a mark: digits, spaces and newlines have a zero high byte.
        encodings = ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    for encoding in encodings or ["utf-8", "cp949"]:
        try:
            text = data.decode(encoding).lstrip("\ufeff")
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    raise KitError(
        tr("{file}: not text in UTF-8, UTF-16 or CP949; save it again as UTF-8", file=name)
    )


def with_last_newline(text: str) -> str:
    return text + "\n" if text and not text.endswith("\n") else text


def create(path: Path, data: bytes) -> None:
    """Write a new file whole or not at all. Raises FileExistsError if there is one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except BaseException as error:
        path.unlink()
        if isinstance(error, OSError):
            error.filename = str(path)
        raise


def write_temporary(path: Path, data: bytes, mode: str = "wb") -> None:
    try:
        with path.open(mode) as file:
            file.write(data)
    except OSError as error:
        raise KitError(
            tr(
                "{folder}: {cause}, so there is no verdict;"
                " make room there, or set TMPDIR to another folder",
                folder=tempfile.gettempdir(),
                cause=system_cause(error.strerror),
            )
        ) from None
