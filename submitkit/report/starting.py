"""The report at the start of the loop: the solution, the samples and the checker that are new."""

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

from submitkit.core.results import Case
from submitkit.draft.notes import Basis, guesses_in
from submitkit.draft.refusal import Unread
from submitkit.errors import KitError
from submitkit.files import explain, shown
from submitkit.judges.page import Page
from submitkit.problem.catalogue import Entry, entry_for, entry_of_page
from submitkit.problem.problem import Problem
from submitkit.problem.samples import pairs
from submitkit.problem.starting import Started
from submitkit.problem.workspace import Layout
from submitkit.process import kit
from submitkit.report.console import Console, command
from submitkit.report.excerpt import counted, head


def started(out: Console, started: Started) -> None:
    page, path, is_new, folder, saved = started
    out.line((path.stem, "bold"), f"  {' '.join(page.title.split()):.80}".rstrip())
    if is_new:
        out.line(("  wrote ", "green"), shown(path))
    else:
        out.line(("  kept  ", "dim"), f"{shown(path)}, which was there already")
    if saved:
        span = saved[0].stem if len(saved) == 1 else f"{saved[0].stem} to {saved[-1].stem}"
        out.line(("  wrote ", "green"), f"{shown(folder)}/{span}")
    if kept := len(page.examples) - len(saved):
        out.line(("  kept  ", "dim"), f"{kept} of the examples in {shown(folder)}, there already")
    _warnings(out, started)
    if is_new and page.time.stated is None and page.signature is None:
        out.note("The limits are unknown: add `Time limit: 2 s` and `Memory limit: 128 MB` lines.")


def next_step(out: Console, started: Started) -> None:
    path = started.path
    first = f"write {shown(path)}, then run " if started.is_new else ""
    out.line(f"Next: {first}", (command("test", path.stem), "bold"))


def received(out: Console, started: Started) -> None:
    page, path, is_new, _, saved = started
    what = counted(len(saved), "sample") if is_new or saved else "there already"
    what = "interactive" if page.is_interactive else what
    title, step = " ".join(page.title.split()), command("watch", path.stem)
    out.line((shown(path), "bold"), f"  {title:.60} ({what}); next: ", (step, "bold"))
    _warnings(out, started)


def added(out: Console, problem: Problem, path: Path, is_new: bool, expected: bytes) -> None:
    verb = ("added", "bold green") if is_new else ("already has", "bold")
    out.line(f"{problem.name}: ", verb, f" {shown(path)}")
    if problem.style.has_answers:
        out.block("with the answer", head(expected, 5), indent=2)


def listening(out: Console, port: int, root: Path) -> None:
    out.line(f"Listening on port {port}; problems go to {shown(root / 'solutions')}.")
    out.line(
        "On a problem's page, click the bookmarklet from ", (f"http://127.0.0.1:{port}/", "bold")
    )
    out.line("or Competitive Companion, which sends no statement. Ctrl-C ends this.")


def asking_for_text(out: Console) -> None:
    out.line(f"Paste the page's text; {kit.END_OF_INPUT} ends it.")


def waiting(out: Console) -> None:
    out.line((f"{time.strftime('%X')}  waiting for a save; Ctrl-C ends this", "dim"))


def page_warnings(out: Console, page: Page) -> None:
    for warning in page.warnings:
        out.warning(warning)


def _warnings(out: Console, started: Started) -> None:
    page, folder = started.page, started.folder
    page_warnings(out, page)
    if page.may_differ and not entry_of_page(page):  # An entry has its own `accept`.
        out.warning(
            "a right solution may not give the examples' answers (`Answers: may differ`);"
            " to have others judged, give the checker an `accept`"
        )
    if page.is_interactive:
        out.note("it is interactive, so there are no samples; `test` shows how to write its judge")
    elif not pairs(folder):
        out.warning(f"no examples; put your own in {shown(folder)}/sample-1.in and sample-1.out")


if TYPE_CHECKING:
    from submitkit.draft.spec import Spec


def checker_read(out: Console, problem: Problem, spec: "Spec", source: str) -> None:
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


def catalogued(out: Console, problem: Problem, entry: Entry) -> None:
    name = shown(problem.checker)
    out.line(("  wrote ", "green"), f"{name} from the catalogue, which also has the answer")
    if entry.has_efficiency_test:
        out.note("this lesson has an efficiency test, so `copy` compares your speed too")


def in_catalogue(out: Console, started: Started) -> None:
    if not Layout(started.path).checker.exists():
        draft = command("draft", started.path.stem)
        out.note(f"the catalogue has the answer to this problem; `{draft}` takes its checker")


def problem_changed(out: Console, why: str) -> None:
    out.warning(f"the problem may have changed, so the catalogue's checker is not used: {why}")


def checker_kept(out: Console, problem: Problem, basis: Basis | None) -> None:
    which = {
        None: "was there already",
        Basis.STATEMENT: "was read from the statement already",
        Basis.CATALOGUE: "came from the catalogue already",
        Basis.SAMPLES: f"is a guess; `{command('draft', problem.name, URL='PAGE')}` replaces it",
    }
    out.line(("  kept  ", "dim"), f"{shown(problem.checker)}, which {which[basis]}")
    if basis is None and entry_for(problem):
        draft = command("draft", problem.name)
        out.note(f"to get the catalogue's checker instead, move it away and run `{draft}`")


def not_read(out: Console, problem: Problem, why: Unread) -> None:
    draft = command("draft", problem.name)
    out.note(
        f"the statement was not understood ({why}), so there is no checker; `{draft}` guesses one"
    )


def checker_not_written(out: Console, error: KitError | OSError) -> None:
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


def generated(out: Console, case: Case, path: Path | None) -> None:
    """Show a generated input. It alone goes to standard output, so that it can be piped."""
    title = f" ({case.title})" if case.title else ""
    if path:
        out.line(("wrote ", "green"), shown(path), (title, "dim"))
        return
    out.line((f"{case.name}{title}", "bold"))
    sys.stdout.buffer.write(case.input)
    sys.stdout.buffer.flush()
