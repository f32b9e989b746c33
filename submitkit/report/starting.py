"""The report at the start of the loop: the solution, the samples and the checker that are new."""

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

from submitkit.core.results import Case
from submitkit.draft.notes import Basis, guesses_in, translate_unread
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
from submitkit.translation import tr, tr_count

if TYPE_CHECKING:
    from submitkit.draft.spec import Spec


def _wrote(out: Console, what: str) -> None:
    out.line((f"  {tr('wrote')} ", "green"), what)


def _kept(out: Console, what: str) -> None:
    out.line((f"  {tr('kept'):<5} ", "dim"), what)


def started(out: Console, started: Started) -> None:
    page, path, is_new, folder, saved = started
    out.line((path.stem, "bold"), f"  {' '.join(page.title.split()):.80}".rstrip())
    if is_new:
        _wrote(out, shown(path))
    else:
        _kept(out, tr("{file}, which was there already", file=shown(path)))
    if saved:
        first, last = f"{shown(folder)}/{saved[0].stem}", saved[-1].stem
        _wrote(out, tr("{first} to {last}", first=first, last=last) if saved[1:] else first)
    if kept := len(page.examples) - len(saved):
        words = tr(
            "{count} of the examples in {folder}, there already", count=kept, folder=shown(folder)
        )
        _kept(out, words)
    _warnings(out, started)
    if is_new and page.time.stated is None and page.signature is None:
        out.note(
            tr("The limits are unknown: add `Time limit: 2 s` and `Memory limit: 128 MB` lines.")
        )


def next_step(out: Console, started: Started) -> None:
    path = started.path
    words = tr("Next, write {file}, and run", file=shown(path)) if started.is_new else tr("Next")
    out.step(words, command("test", path.stem), indent=0)


def received(out: Console, started: Started) -> None:
    page, path, is_new, _, saved = started
    what = tr_count("{count:,} sample", "{count:,} samples", len(saved))
    if page.is_interactive:
        what = tr("interactive")
    elif not (is_new or saved):
        what = tr("there already")
    out.line(
        (shown(path), "bold"),
        f"  {' '.join(page.title.split()):.60} ({what}); {tr('next')}: ",
        (command("watch", path.stem), "bold"),
    )
    _warnings(out, started)


def listening(out: Console, port: int, root: Path) -> None:
    folder = shown(root / "solutions")
    out.line(tr("Listening on port {port}; problems go to {folder}.", port=port, folder=folder))
    words = tr("On a problem's page, click the bookmarklet from")
    out.step(words, f"http://127.0.0.1:{port}/", indent=0)
    out.line(tr("Competitive Companion works too, but sends no statement. Ctrl-C ends this."))


def asking_for_text(out: Console) -> None:
    out.line(tr("Paste the page's text; {keys} ends it.", keys=kit.END_OF_INPUT))


def waiting(out: Console) -> None:
    out.line((f"{time.strftime('%X')}  {tr('waiting for a save; Ctrl-C ends this')}", "dim"))


def page_warnings(out: Console, page: Page) -> None:
    for warning in page.warnings:
        out.warning(warning)


def _warnings(out: Console, started: Started) -> None:
    page, folder = started.page, started.folder
    page_warnings(out, page)
    if page.may_differ and not entry_of_page(page):  # An entry has its own `accept`.
        words = tr(
            "a right solution may not give the examples' answers (`Answers: may differ`);"
            " to have others judged, give the checker an `accept`"
        )
        out.warning(words)
    if page.is_interactive:
        words = tr(
            "it is interactive, so there are no samples; `test` shows how to write its judge"
        )
        out.note(words)
    elif not pairs(folder):
        words = tr(
            "no examples; put your own in {folder}/sample-1.in and sample-1.out",
            folder=shown(folder),
        )
        out.warning(words)


def checker_read(out: Console, problem: Problem, spec: "Spec", source: str) -> None:
    name = shown(problem.checker)
    if spec.is_sure:
        _wrote(out, tr("{file}; every constraint was understood", file=name))
        if spec.avoids_loops:
            out.note(
                "      " + tr("it avoids edges from a vertex to itself, since no sample has one")
            )
        return
    words = tr(
        "{file}, which is partly a guess: check the points below, then delete its DRAFT line",
        file=name,
    )
    _wrote(out, words)
    for sentence, reason in spec.unread:
        unread = tr("not understood: {sentence}", sentence=translate_unread(sentence))
        out.line(f"        {unread}", (f" ({tr(reason)})", "dim"))
    _guesses(out, source)


def _guesses(out: Console, source: str) -> None:
    if guessed := guesses_in(source):
        out.line("        " + tr("guessed from the samples: {guesses}", guesses=guessed))


def catalogued(out: Console, problem: Problem, entry: Entry) -> None:
    _wrote(out, tr("{file}; the kit knows the answer to this problem", file=shown(problem.checker)))
    if entry.has_efficiency_test:
        out.note(tr("this lesson has an efficiency test, so `copy` compares your speed too"))


def in_catalogue(out: Console, started: Started) -> None:
    if not Layout(started.path).checker.exists():
        words = tr("the kit knows the answer to this problem; to use it")
        out.step(words, command("draft", started.path.stem))


def problem_changed(out: Console, why: str) -> None:
    out.warning(
        tr("the problem may have changed, so the kit's own checker is not used: {why}", why=why)
    )


def checker_kept(out: Console, problem: Problem, basis: Basis | None) -> None:
    name = shown(problem.checker)
    if basis is Basis.SAMPLES:
        _kept(out, tr("{file}, which is a guess from the samples", file=name))
        out.step(tr("to replace it"), command("draft", problem.name, URL="PAGE"))
    elif basis is Basis.STATEMENT:
        _kept(out, tr("{file}, which was read from the statement already", file=name))
    elif basis is Basis.CATALOGUE:
        _kept(out, tr("{file}, which is the kit's own already", file=name))
    else:
        _kept(out, tr("{file}, which was there already", file=name))
        if entry_for(problem):
            words = tr("to get the kit's own checker instead, move that file away and run")
            out.step(words, command("draft", problem.name))


def not_read(out: Console, problem: Problem, why: Unread) -> None:
    out.note(tr("the statement was not understood ({why}), so there is no checker", why=why))
    out.step(tr("to guess one from the samples"), command("draft", problem.name))


def checker_not_written(out: Console, error: KitError | OSError) -> None:
    out.warning(tr("no checker was written: {why}", why=explain(error)))


def not_drafted(out: Console, problem: Problem, why: Unread) -> None:
    words = tr(
        "no shape fits the samples in {folder} ({why}), so {file} is a template",
        folder=shown(problem.folder),
        why=why,
        file=shown(problem.checker),
    )
    out.error(words)


def drafted(out: Console, problem: Problem, source: str) -> None:
    words = tr(
        "{file}, which is a guess: check its bounds against the statement, then delete its DRAFT"
        " line",
        file=shown(problem.checker),
    )
    _wrote(out, words)
    _guesses(out, source)
    stress = command("stress", problem.name, AGAINST="accepted.cpp")
    out.step(tr("Next, add a `slow` to it, or run"), stress, indent=0)


def generated(out: Console, case: Case, path: Path | None) -> None:
    """Show a generated input. It alone goes to standard output, so that it can be piped."""
    title = f" ({case.title})" if case.title else ""
    if path:
        out.line((f"{tr('wrote')} ", "green"), shown(path), (title, "dim"))
        return
    out.line((f"{case.name}{title}", "bold"))
    sys.stdout.buffer.write(case.input)
    sys.stdout.buffer.flush()
