"""The report on a single run: its prints as they come, and where its time went."""

import sys
from collections import Counter

from submitkit.problem.case import Frame
from submitkit.problem.source import Source
from submitkit.report.console import Console
from submitkit.report.excerpt import quoted

HOT_LINES = 6
NOTABLE = 0.02  # of the time


class Echo:
    """The solution's own bytes, untouched, as running it by hand would show them."""

    def __init__(self, source: Source) -> None:
        self._paths = [
            f'File "{name}"'.encode(errors="replace") for name in (source.path, source.name)
        ]
        self._is_mid_line = False

    def __call__(self, data: bytes, is_error: bool) -> None:
        stream = sys.stderr.buffer if is_error else sys.stdout.buffer
        stream.write(data.replace(self._paths[0], self._paths[1]) if is_error else data)
        stream.flush()
        self._is_mid_line = not data.endswith(b"\n")

    def end_line(self, out: Console) -> None:
        if self._is_mid_line:
            out.line()


def profile(out: Console, source: Source, seconds: dict[Frame, float]) -> None:
    total = sum(seconds.values())
    if total < 0.02:
        out.note("too quick to profile; try a larger input")
        return
    lines = [
        f"{time / total:4.0%} {quoted(source.text, frame.line):<60}  in {frame.place}"
        for frame, time in Counter(seconds).most_common(HOT_LINES)
        if time >= NOTABLE * total
    ]
    out.block(f"where {total:.2f} s went, by line:", lines, indent=2)
