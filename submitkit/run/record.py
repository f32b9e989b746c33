"""Reading what a run left in its record: its crash, where it was stopped, and its profile."""

import ast
import codecs
import contextlib
import re
from collections import defaultdict
from pathlib import Path

from submitkit.core.results import Crash, Frame

FRAME = re.compile(r'File "(.*)", line (\d+|\?+) in (.*)')


def read_stack(dump: str, path: Path) -> list[Frame]:
    """The file's own frames from faulthandler's dump, the innermost first.

    The main thread comes last there; if there is another, the main one is only waiting for it.
    """
    name = str(path).encode("ascii", "backslashreplace").decode()
    for thread in re.split(r"\n\n|\n(?=Current thread)", dump):
        frames = [
            Frame(int(line) if line.isdigit() else 0, codecs.decode(function, "unicode_escape"))
            for file, line, function in FRAME.findall(thread)
            if file == name
        ]
        if frames:
            return frames
    return []


def read_crash(note: str | None) -> Crash | None:
    with contextlib.suppress(SyntaxError):  # none, or cut short
        return Crash(*ast.literal_eval(note or ""))
    return None


def read_profile(samples: str) -> dict[Frame, float]:
    """The seconds spent at each line."""
    seconds: dict[Frame, float] = defaultdict(float)
    for line, time, function in re.findall(r"^(\d+) (\S+) (.*)\n", samples, re.M):
        seconds[Frame(int(line), function)] += float(time)
    return seconds
