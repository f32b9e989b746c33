"""The step that `new` and `draft` take before they read or guess: a look in the catalogue."""

from submitkit.core.results import Case
from submitkit.draft.notes import Basis
from submitkit.draft.written import basis, holds, write_checker
from submitkit.errors import KitError
from submitkit.judges.page import Page
from submitkit.problem.catalogue import Entry, entry_for
from submitkit.problem.problem import Problem
from submitkit.referee.checker import open_checker
from submitkit.referee.reference import Reference
from submitkit.referee.trust import misfits
from submitkit.report import starting
from submitkit.report.console import Console
from submitkit.translation import tr


def take_checker(problem: Problem, page: Page | None, out: Console) -> bool:
    """Give a problem the catalogue's checker, if that fits.

    Return whether the problem now has it.
    """
    entry = entry_for(problem, page)
    if entry is None:
        return False
    if why := _what_changed(entry, problem, page):
        starting.problem_changed(out, why)
        if page and basis(problem) is Basis.CATALOGUE:  # Its answer would blame right solutions.
            problem.checker.unlink()
        return False
    if holds(problem, entry.checker, Basis.CATALOGUE):
        starting.checker_kept(out, problem, Basis.CATALOGUE)
    else:
        write_checker(problem, entry.checker, Basis.CATALOGUE)
        starting.catalogued(out, problem, entry)
    return True


def _what_changed(entry: Entry, problem: Problem, page: Page | None) -> str:
    """Say how the entry differs from the page's examples, or else the samples; or say nothing."""
    examples = _examples(problem, page)
    if entry.is_called != problem.style.is_called:
        return tr("it calls a function") if entry.is_called else tr("it reads standard input")
    if entry.is_called and not examples and len(problem.source.parameters) != len(entry.parameters):
        return tr("its parameters are {names}", names=", ".join(entry.parameters))
    with open_checker(problem, entry.checker) as checker:
        answer = Reference(checker, None)
        for case in examples:
            for misfit in misfits(checker, [case.input]).values():
                return tr("it does not allow {misfit}", misfit=misfit.of(case.name))
            try:
                answer.try_on([case])
            except KitError:
                return tr("it has another answer to {sample}", sample=case.name)
    return ""


def _examples(problem: Problem, page: Page | None) -> list[Case]:
    if not (page and page.examples):
        return [case for case in problem.answered if not case.is_counterexample]
    style, names = (
        problem.style,
        (tr("example {number}", number=i) for i in range(1, len(page.examples) + 1)),
    )
    return [
        Case(name, style.read_input(given, name), style.read_answer(answer, name))
        for name, (given, answer) in zip(names, page.examples)
    ]
