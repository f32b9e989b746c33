"""Loading a user's file. The kit supplies the decoded text; the code still sees its real path."""

from __future__ import annotations

import sys

MOST_FRAMES = 2**31 - 1


def read(copy: str) -> str:
    with open(copy, encoding="utf-8") as file:
        return file.read()


def new_module(name: str, path: str) -> dict[str, object]:
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = path
    return vars(module)


def discount_frames(frames: int) -> None:
    """The frames that lie under a solution here must not bring its RecursionError nearer."""
    frames += sys.version_info < (3, 12)  # until then, the call of `exec` counted as one
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + frames)
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - frames,
        setrecursionlimit=lambda limit: set_limit(min(limit + frames, max(limit, MOST_FRAMES))),
    )
