"""Writing a problem's checker: from its statement, or else from its samples."""

import os
from typing import NamedTuple

from submitkit.draft.drafts import LONGEST, sample_texts
from submitkit.draft.emit import emit
from submitkit.draft.notes import Basis, basis_of, stamped
from submitkit.draft.spec import Spec
from submitkit.files import create, decode, read_bytes, shown
from submitkit.judges.page import Page
from submitkit.problem.problem import Problem
from submitkit.statement.claims import Unread
from submitkit.statement.reader import Reader
from submitkit.statement.trial import works


class Read(NamedTuple):
    spec: Spec
    source: str


def read_checker(problem: Problem, page: Page) -> Read | None:
    """None if the statement does not describe the samples in any way that can be read."""
    texts, statement, parameters = sample_texts(problem), page.statement, None
    if problem.style.is_imported:  # the statement uses the page's names, whatever the user's are
        parameters = page.signature.parameters if page.signature else problem.source.parameters
    if not (texts and (statement.input or statement.constraints)):
        return None
    try:
        spec = next(filter(works, Reader(page, texts, parameters).specs()), None)
    except (Unread, ArithmeticError, LookupError, TypeError, ValueError):  # a page may say anything
        return None
    source = emit(spec, problem.judge.is_hacked) if spec else ""
    return Read(spec, source) if spec and len(source) <= LONGEST else None


def basis(problem: Problem) -> Basis | None:
    """Of the checker that it has; None if that is the user's."""
    path = problem.checker
    is_ours = path.is_file() and not path.is_symlink() and path.stat().st_size <= 4 * LONGEST
    return basis_of(decode(read_bytes(path, 1), shown(path))) if is_ours else None


def write_checker(problem: Problem, source: str, made_from: Basis) -> None:
    """It replaces only what the kit wrote and nobody has changed."""
    if os.path.lexists(problem.checker) and basis(problem):
        problem.checker.unlink()
    create(problem.checker, stamped(source, made_from).encode())
