"""The report on a single run: its prints as they come, and where its time went."""

import os
import sys
from collections import Counter

from submitkit.core.results import Frame
from submitkit.problem.problem import Problem
from submitkit.problem.source import Source
from submitkit.report.console import Console
from submitkit.report.excerpt import quoted
from submitkit.run.program import Program
from submitkit.system import kit

HOT_LINES = 6
NOTABLE = 0.02  # of the time


class Echo:
    """The solution's own bytes, untouched, as running it by hand would show them."""

    def __init__(self, source: Source) -> None:
        self._source, self._is_mid_line = source, False

    def __call__(self, data: bytes, is_error: bool) -> None:
        stream = sys.stderr.buffer if is_error else sys.stdout.buffer
        stream.write(os.fsencode(self._source.shortened(os.fsdecode(data))) if is_error else data)
        stream.flush()
        self._is_mid_line = not data.endswith(b"\n")

    def end_line(self, out: Console) -> None:
        if self._is_mid_line:
            out.end_line()


def prompt(out: Console, problem: Problem, is_live: bool = False) -> None:
    out.note(problem.style.prompt(problem.source, is_live))


def prompt_for_answer(out: Console) -> None:
    out.note(f"type the answer; {kit.END_OF_INPUT} ends it")


def differs(out: Console) -> None:
    out.warning(
        "run as on the judge, it gives another answer than the one above, and that one counts:"
        " output that is never flushed is lost, or chance has a part in it"
    )


def profile(out: Console, solution: Program, seconds: dict[Frame, float]) -> None:
    source, total = solution.source, sum(seconds.values())
    if total < 0.02:
        out.note("too quick to profile; try a larger input")
        return
    lines = [
        f"{time / total:4.0%} {quoted(source.text, frame.line):<60}  in {frame.place}"
        for frame, time in Counter(seconds).most_common(HOT_LINES)
        if time >= NOTABLE * total
    ]
    out.block(f"where {total:.2f} s went, by line:", lines, indent=2)
    if solution.python.is_pypy:
        out.note("PyPy shows the time of a whole loop at the loop's first line")
