"""The step that `new` and `draft` take before they read or guess: a look in the catalogue."""

from submitkit.draft.notes import Basis
from submitkit.draft.written import basis, holds, write_checker
from submitkit.judges.page import Page
from submitkit.problem.lesson import lesson_of
from submitkit.problem.problem import Problem
from submitkit.report import checkers
from submitkit.report.console import Console
from submitkit.run.changed import change


def take_checker(problem: Problem, page: Page | None, out: Console) -> bool:
    """For a problem with no checker of the user's. Returns whether it now has the catalogue's."""
    lesson = lesson_of(problem, page)
    if lesson is None:
        return False
    if why := change(lesson, problem, page):
        checkers.changed(out, why)
        if page and basis(problem) is Basis.CATALOGUE:  # its answer would blame right solutions
            problem.checker.unlink()
        return False
    if holds(problem, lesson.checker, Basis.CATALOGUE):
        checkers.kept(out, problem, Basis.CATALOGUE)
    else:
        write_checker(problem, lesson.checker, Basis.CATALOGUE)
        checkers.catalogued(out, problem, lesson)
    return True
