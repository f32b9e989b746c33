"""The checker file that the kit writes, and may replace for as long as nobody has changed it."""

import os

from submitkit.draft.notes import Basis, basis_of, stamped
from submitkit.files import MB, create, decode, read_bytes, shown
from submitkit.problem.problem import Problem


def basis(problem: Problem) -> Basis | None:
    """Return what a problem's checker was written from, or None if it is the user's."""
    return basis_of(_text(problem))


def is_users(problem: Problem) -> bool:
    return os.path.lexists(problem.checker) and not basis(problem)


def holds(problem: Problem, source: str, made_from: Basis) -> bool:
    return _text(problem) == stamped(source, made_from)


def _text(problem: Problem) -> str:
    path = problem.checker
    may_be_ours = path.is_file() and not path.is_symlink() and path.stat().st_size < MB
    return decode(read_bytes(path, 1), shown(path)) if may_be_ours else ""


def write_checker(problem: Problem, source: str, made_from: Basis) -> None:
    """Write a problem's checker, replacing only one that the kit wrote and nobody has changed."""
    if os.path.lexists(problem.checker) and basis(problem):
        problem.checker.unlink()
    create(problem.checker, stamped(source, made_from).encode())
