"""What is known of a loop while it runs."""

from __future__ import annotations

import sys
from typing import Any, Callable


class Loop:
    def __init__(self, count: int) -> None:
        self.count, self.index = count, 0
        self.failures = 0  # of this turn
        self.is_at_once = False  # all its turns are being made together
        self.memory: dict[int, Any] = {}  # what each call in it has given so far
        self.undo: list[Callable[[], object]] = []  # these take this turn out of the memory


def call_site() -> int:
    """A number for the place in the checker from which the running call was made."""
    frame = sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    return id(frame.f_code) + frame.f_lasti


def size_site(depth: int) -> int:
    """The same for a size in so many loops. One call may give both a count and lengths."""
    return call_site() + (depth << 64)
