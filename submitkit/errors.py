"""The kit's one error type."""

import os


class KitError(Exception):
    """The kit cannot tell. The message names the file, the cause and the fix."""


def explain(error: KitError | OSError) -> str:
    if isinstance(error, KitError) or not error.filename:
        return getattr(error, "strerror", None) or str(error)
    path = os.fsdecode(error.filename)
    return f"{min(os.path.relpath(path), path, key=len)}: {error.strerror}"
