"""The report of `run` and `add`: prompts, prints as they come, and where the time went."""

import os
import sys
from collections import Counter
from pathlib import Path

from submitkit.files import shown
from submitkit.languages.program import Profile, Program
from submitkit.problem.problem import Problem
from submitkit.process import kit
from submitkit.report import counterexample
from submitkit.report.console import Console
from submitkit.report.excerpt import place, quoted
from submitkit.translation import tr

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
        names = ", ".join(problem.checker_parameters)
        out.note(tr("type or paste {names}, with commas or line breaks between them", names=names))
    elif problem.style.has_answers:
        out.note(tr("type the input; {keys} ends it", keys=kit.END_OF_INPUT))
    elif is_live:
        out.note(tr("you are the judge: type its lines. You see what the solution flushes"))
    else:
        out.note(tr("type the hidden data; {keys} ends it", keys=kit.END_OF_INPUT))


def prompt_for_answer(out: Console) -> None:
    out.note(tr("type the answer; {keys} ends it", keys=kit.END_OF_INPUT))


def added(out: Console, problem: Problem, path: Path, is_new: bool, expected: bytes) -> None:
    words = (
        tr("added {file}", file=shown(path))
        if is_new
        else tr("already has {file}", file=shown(path))
    )
    out.line(f"{problem.name}: ", (words, "bold green" if is_new else ""))
    if problem.style.has_answers:
        out.block(tr("with the answer"), counterexample.value(problem, expected), indent=2)


def differs(out: Console) -> None:
    out.warning(
        tr(
            "run as on the judge, it gives another answer than the one above, and that one counts:"
            " output that is never flushed is lost, or chance has a part in it"
        )
    )


def profile(out: Console, problem: Problem, profile: Profile) -> None:
    source, total = problem.source, sum(profile.seconds.values())
    if total < 0.02:
        out.note(tr("too quick to profile; try a larger input"))
        return
    lines = [
        f"{time / total:4.0%} {quoted(source.text, frame.line):<50}  ({place(frame)})"
        for frame, time in Counter(profile.seconds).most_common(HOT_LINES)
        if time >= NOTABLE * total
    ]
    out.block(tr("where {seconds:.2f} s went, by line:", seconds=total), lines, indent=2)
    if profile.caveat:
        out.note(profile.caveat)
