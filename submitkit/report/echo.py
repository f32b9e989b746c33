"""The report on a single run: its prints as they come, and where its time went."""

import os
import sys
from collections import Counter

from submitkit.languages.program import Profile, Program
from submitkit.problem.problem import Problem
from submitkit.process import kit
from submitkit.report.console import Console
from submitkit.report.excerpt import place, quoted

HOT_LINES = 6
NOTABLE = 0.02  # of the time


class Echo:
    """The solution's own bytes, untouched, as running it by hand would show them."""

    def __init__(self, program: Program) -> None:
        self._program, self._is_mid_line = program, False

    def __call__(self, data: bytes, is_error: bool) -> None:
        stream = sys.stderr.buffer if is_error else sys.stdout.buffer
        stream.write(os.fsencode(self._program.shortened(os.fsdecode(data))) if is_error else data)
        stream.flush()
        self._is_mid_line = not data.endswith(b"\n")

    def end_line(self, out: Console) -> None:
        if self._is_mid_line:
            out.end_line()


def prompt(out: Console, problem: Problem, is_live: bool = False) -> None:
    """Ask for an input to be typed; if it is live, straight to the solution."""
    if problem.style.is_called:
        out.note(f"type {', '.join(problem.checker_parameters)}, one JSON value a line")
    elif problem.style.has_answers:
        out.note(f"type the input; {kit.END_OF_INPUT} ends it")
    elif is_live:
        out.note("you are the judge: type its lines. You see what the solution flushes")
    else:
        out.note(f"type the hidden data; {kit.END_OF_INPUT} ends it")


def prompt_for_answer(out: Console) -> None:
    out.note(f"type the answer; {kit.END_OF_INPUT} ends it")


def differs(out: Console) -> None:
    out.warning(
        "run as on the judge, it gives another answer than the one above, and that one counts:"
        " output that is never flushed is lost, or chance has a part in it"
    )


def profile(out: Console, problem: Problem, profile: Profile) -> None:
    source, total = problem.source, sum(profile.seconds.values())
    if total < 0.02:
        out.note("too quick to profile; try a larger input")
        return
    lines = [
        f"{time / total:4.0%} {quoted(source.text, frame.line):<60}  in {place(frame)}"
        for frame, time in Counter(profile.seconds).most_common(HOT_LINES)
        if time >= NOTABLE * total
    ]
    out.block(f"where {total:.2f} s went, by line:", lines, indent=2)
    if profile.caveat:
        out.note(profile.caveat)
