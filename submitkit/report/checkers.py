"""The report on a checker that the kit writes: how far it can be trusted."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from submitkit.core.results import Case
from submitkit.draft.notes import Basis, guessed_bounds_in, guesses_in, unread_in
from submitkit.draft.refusal import Unread
from submitkit.errors import KitError
from submitkit.files import explain, shown
from submitkit.problem.lesson import Lesson, lesson_of
from submitkit.problem.problem import Problem
from submitkit.report.console import Console, command

if TYPE_CHECKING:
    from submitkit.draft.spec import Spec

QUOTED = 3  # of the sentences that a draft has not understood


def read(out: Console, problem: Problem, spec: "Spec", source: str) -> None:
    name = shown(problem.checker)
    if spec.is_sure:
        out.line(("  wrote ", "green"), f"{name}, which is sure: every constraint was understood")
        if spec.avoids_loops:
            out.note("      it avoids edges from a vertex to itself, since no sample has one")
        return
    out.line(
        ("  wrote ", "green"),
        f"{name}, ",
        ("a draft", "yellow"),
        ": see to this, then delete its DRAFT line",
    )
    for sentence, reason in spec.unread:
        out.line(f"        not understood: {sentence}", (f" ({reason})", "dim"))
    if guessed := guesses_in(source):
        out.line(f"        guessed from the samples: {guessed}")


def catalogued(out: Console, problem: Problem, lesson: Lesson) -> None:
    name = shown(problem.checker)
    out.line(("  wrote ", "green"), f"{name} from the catalogue, which also has the answer")
    if lesson.has_efficiency_test:
        out.note("this lesson has an efficiency test, so `copy` compares your speed too")


def changed(out: Console, why: str) -> None:
    out.warning(f"the lesson may have changed, so the catalogue's checker is not used: {why}")


def kept(out: Console, problem: Problem, basis: Basis | None) -> None:
    which = {
        None: "was there already",
        Basis.STATEMENT: "was read from the statement already",
        Basis.CATALOGUE: "came from the catalogue already",
        Basis.SAMPLES: f"is a guess; `{command('draft', problem.name, URL='PAGE')}` replaces it",
    }
    out.line(("  kept  ", "dim"), f"{shown(problem.checker)}, which {which[basis]}")
    if basis is None and lesson_of(problem):
        draft = command("draft", problem.name)
        out.note(f"to get the catalogue's checker instead, move it away and run `{draft}`")


def not_read(out: Console, problem: Problem, why: Unread) -> None:
    draft = command("draft", problem.name)
    out.note(
        f"the statement was not understood ({why}), so there is no checker; `{draft}` guesses one"
    )


def not_written(out: Console, error: KitError | OSError) -> None:
    out.warning(f"no checker was written: {explain(error)}")


def not_drafted(out: Console, problem: Problem, why: Unread) -> None:
    folder, name = shown(problem.folder), shown(problem.checker)
    out.error(f"no shape fits the samples in {folder} ({why}), so {name} is a template")


def drafted(out: Console, problem: Problem, source: str) -> None:
    name, stress = shown(problem.checker), command("stress", problem.name, AGAINST="accepted.cpp")
    out.line(("wrote ", "green"), name)
    if guessed := guesses_in(source):
        out.line(f"Guessed from the samples: its bounds; {guessed}")
    out.line("It is a guess: check its bounds against the statement, then delete its DRAFT line.")
    out.line("Next: ", (stress, "bold"), ", or add a `slow` to it")


def made(out: Console, case: Case, path: Path | None) -> None:
    """The input alone goes to standard output, so that it can be piped."""
    title = f" ({case.title})" if case.title else ""
    if path:
        out.line(("wrote ", "green"), shown(path), (title, "dim"))
        return
    out.line((f"{case.name}{title}", "bold"))
    sys.stdout.buffer.write(case.input)
    sys.stdout.buffer.flush()


def to_check(out: Console, name: str, text: str) -> bool:
    """What a draft's input may break, if the draft says."""
    sentences, guessed = unread_in(text), guessed_bounds_in(text)
    lines = sentences[:QUOTED]
    if sentences[QUOTED:]:
        lines.append(f"… and the others at the top of {name}")
    if guessed:
        lines.append(f"the bounds of {guessed:.200}, which are guessed from the samples")
    if lines:
        out.block("this input is a draft's, so check that it keeps to:", lines, indent=2)
    return bool(lines)
