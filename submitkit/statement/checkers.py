"""Writing a problem's checker: from its statement, or else from its samples."""

import os

from submitkit.draft.drafts import sample_texts
from submitkit.draft.notes import Basis, basis_of, stamped
from submitkit.files import MB, create, decode, read_bytes, shown
from submitkit.judges.page import Page
from submitkit.problem.problem import Problem
from submitkit.statement.reader import Read, read_statement


def read_checker(problem: Problem, page: Page) -> Read:
    """Raises Unread if the statement does not describe the samples in a way that can be read."""
    parameters = None
    if problem.style.is_imported:  # the statement uses the page's names, whatever the user's are
        parameters = page.signature.parameters if page.signature else problem.source.parameters
    return read_statement(page, sample_texts(problem), parameters)


def basis(problem: Problem) -> Basis | None:
    """Of the checker that it has; None if that is the user's."""
    path = problem.checker
    is_ours = path.is_file() and not path.is_symlink() and path.stat().st_size < MB
    return basis_of(decode(read_bytes(path, 1), shown(path))) if is_ours else None


def write_checker(problem: Problem, source: str, made_from: Basis) -> None:
    """It replaces only what the kit wrote and nobody has changed."""
    if os.path.lexists(problem.checker) and basis(problem):
        problem.checker.unlink()
    create(problem.checker, stamped(source, made_from).encode())
