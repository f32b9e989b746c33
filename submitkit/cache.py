"""What is slow to make and can be made again, kept outside the workspace."""

import contextlib
import json
import os
import shutil
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any

from submitkit.files import cache_folder, create


class Entry:
    """A folder of files and a note on them. It holds while the files that it came from do."""

    def __init__(self, kind: str, *facts: object) -> None:
        self.folder = cache_folder(kind) / sha256(repr(facts).encode()).hexdigest()[:32]

    def recall(self) -> Any:
        """Return the note if it is whole and each file that it names is as it was; else None."""
        with contextlib.suppress(OSError):
            digest, _, text = (self.folder / "note").read_bytes().partition(b"\n")
            if digest == _digest(text):
                note, stamps = json.loads(text)
                return note if stamps == _stamps(stamps) else None
        return None

    def put(self, name: str, data: bytes) -> Path:
        """Write a file whole or not at all, even beside another command that does the same."""
        new = self.folder / f"new-{os.getpid()}"
        new.unlink(missing_ok=True)
        create(new, data)
        return new.replace(self.folder / name)

    def remember(self, note: Any, sources: Iterable[str], most: int) -> None:
        """Write the note. Only the latest `most` entries of this kind stay."""
        text = json.dumps([note, _stamps(sources)]).encode()
        self.put("note", _digest(text) + b"\n" + text)
        for old in sorted(self.folder.parent.iterdir(), key=os.path.getmtime)[:-most]:
            shutil.rmtree(old, ignore_errors=True)


def _stamps(paths: Iterable[str]) -> dict[str, list[int]]:
    """Return each file's time and size."""
    facts = {path: os.stat(path) for path in paths}
    return {path: [one.st_mtime_ns, one.st_size] for path, one in facts.items()}


def _digest(text: bytes) -> bytes:
    return sha256(text).hexdigest().encode()
