"""What is slow to make and can be made again, kept outside the workspace."""

import contextlib
import json
import os
import shutil
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any


class Entry:
    """A folder of files and a note on them. It holds while the files that it came from do."""

    def __init__(self, kind: str, *facts: object) -> None:
        home = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")).absolute()
        self.folder = home / "submitkit" / kind / sha256(repr(facts).encode()).hexdigest()[:32]

    def recall(self) -> Any:
        with contextlib.suppress(OSError, ValueError):
            note, stamps = json.loads((self.folder / "note").read_text())
            return note if stamps == _stamps(stamps) else None
        return None

    def put(self, name: str, data: bytes) -> Path:
        """Whole, even beside another command that does the same."""
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / f"new-{os.getpid()}").write_bytes(data)
        return (self.folder / f"new-{os.getpid()}").replace(self.folder / name)

    def remember(self, note: Any, sources: Iterable[str], most: int) -> None:
        """Of its kind, only the latest `most` stay."""
        self.put("note", json.dumps([note, _stamps(sources)]).encode())
        for old in sorted(self.folder.parent.iterdir(), key=os.path.getmtime)[:-most]:
            shutil.rmtree(old, ignore_errors=True)


def _stamps(paths: Iterable[str]) -> dict[str, int | None]:
    return {path: os.stat(path).st_mtime_ns if os.path.isfile(path) else None for path in paths}
