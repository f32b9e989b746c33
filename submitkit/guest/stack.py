"""Writing down where a solution is, when the launcher says that its time has run out."""

from __future__ import annotations

import _thread
import os
import sys

from submitkit.system import inside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

BEFORE_THE_LIMIT = 0.9  # the timer misses the interpreter's start
KEPT_FRAMES = 100  # of each thread, as in faulthandler


def dump_stack_when_asked(record: str, also_after: float) -> None:
    """`also_after`: the seconds of a limit that it is let go past; 0 if there is none."""
    stack = os.open(f"{record}/stack", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    main = _thread.get_ident()

    def write() -> None:
        """As faulthandler does, with the main thread last."""
        tops = sys._current_frames()
        for thread in sorted(tops, key=main.__eq__):
            frame: FrameType | None = tops[thread]
            lines: list[str] = []
            while frame and len(lines) < KEPT_FRAMES:
                code = frame.f_code
                lines.append(
                    f'File "{code.co_filename}", line {frame.f_lineno} in {code.co_name}\n'
                )
                frame = frame.f_back
            os.write(stack, "".join([*lines, "\n"]).encode("ascii", "backslashreplace"))

    inside.note_stack_when_asked(stack, write, also_after * BEFORE_THE_LIMIT)
