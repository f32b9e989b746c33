"""What is slow to make and can be made again, kept outside the workspace."""

import contextlib
import json
import math
import os
import shutil
import threading
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any

from submitkit.files import MB, cache_folder, create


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
                os.utime(self.folder)  # What is in use is the last to be cleared away.
                return note if stamps == _stamps(stamps) else None
        return None

    def put(self, name: str, data: bytes, is_program: bool = False) -> Path:
        """Write a file whole or not at all, even beside another command that does the same."""
        path = self.folder / name
        new = path.with_name(f"new-{os.getpid()}-{threading.get_ident()}")
        new.unlink(missing_ok=True)
        create(new, data)
        if is_program:
            new.chmod(0o755)
        return new.replace(path)

    def remember(
        self, note: Any, sources: Iterable[str], most: int, megabytes: float = math.inf
    ) -> None:
        """Write the note. Only so many entries of this kind stay, and only of that size in all."""
        text = json.dumps([note, _stamps(sources)]).encode()
        self.put("note", _digest(text) + b"\n" + text)
        with contextlib.suppress(OSError):  # Another command is clearing them away too.
            latest_first = sorted(self.folder.parent.iterdir(), key=os.path.getmtime, reverse=True)
            room = megabytes * MB
            for count, folder in enumerate(latest_first, 1):
                room -= sum(file.stat().st_size for file in folder.iterdir())
                if (count > most or room < 0) and folder != self.folder:
                    shutil.rmtree(folder, ignore_errors=True)


def _stamps(paths: Iterable[str]) -> dict[str, list[int]]:
    """Return each file's time and size."""
    facts = {path: os.stat(path) for path in paths}
    return {path: [one.st_mtime_ns, one.st_size] for path, one in facts.items()}


def _digest(text: bytes) -> bytes:
    return sha256(text).hexdigest().encode()
