"""`draft`: a checker, written from a statement or from the samples."""

import os
from argparse import Namespace

from submitkit.commands import pages
from submitkit.draft.drafts import drafts
from submitkit.draft.notes import Basis
from submitkit.draft.refusal import Unread, require
from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.judges.page import Page
from submitkit.judges.read import read_page_or_section
from submitkit.problem import samples
from submitkit.problem.naming import require_same_problem
from submitkit.problem.problem import Problem
from submitkit.problem.templates import checker_template
from submitkit.problem.workspace import find_solution
from submitkit.report import checkers
from submitkit.report.console import Console
from submitkit.statement.checkers import basis, read_checker, write_checker

UNFIT = "DRAFT = True  # Make this fit the statement, then delete this line."


def main(options: Namespace, out: Console) -> int:
    if options.name == "-" and not options.page:
        options.name, options.page = None, "-"
    problem = Problem(find_solution(options.name))
    made_from = basis(problem)
    if os.path.lexists(problem.checker) and not made_from:
        raise KitError(f"{shown(problem.checker)} is there already; move it away to get a draft")
    if not problem.samples:
        advice = f"add {problem.style.sample_files}"
        raise KitError(f"{shown(problem.folder)}: no samples to draft from; {advice}")
    if options.page:
        return _from_statement(problem, options.page, out)
    if made_from is Basis.STATEMENT:
        checkers.kept(out, problem, made_from)
        return 0
    try:
        write_checker(problem, next(drafts(problem)), Basis.SAMPLES)
    except Unread as refusal:
        template = checker_template(["describe"], problem.style, problem.source)
        write_checker(problem, f"{UNFIT}\n\n\n{template}\n", Basis.SAMPLES)
        checkers.not_drafted(out, problem, refusal)
        return 2
    checkers.drafted(out, problem)
    return 0


def _from_statement(problem: Problem, source: str, out: Console) -> int:
    page, name = _page(source, out)
    known = samples.by_meaning(problem.folder, problem.style)
    if page.examples and not any(
        problem.style.meaning(given) in known for given, _ in page.examples
    ):
        raise KitError(
            f"{name}: another problem, with none of the samples in {shown(problem.folder)}"
        )
    require_same_problem(problem, page)  # an easy and a hard version share their samples
    try:
        read = read_checker(problem, page)
        is_of_use = len(read.spec.guessed) < len(read.spec.reading.slots)
        require(is_of_use, "it gives no bound for any of their values")
    except Unread as refusal:
        raise KitError(
            f"{name}: nothing in it was found to describe the samples in {shown(problem.folder)}"
            f" ({refusal}). Give the whole page, or its sections on the input; with no page, they"
            " alone are used"
        ) from None
    write_checker(problem, read.source, Basis.STATEMENT)
    checkers.read(out, problem, read.spec, read.source)
    return 0


def _page(source: str, out: Console) -> tuple[Page, str]:
    if pages.is_url(source):
        return pages.download(source)[1], source
    data, name = pages.take(source, out)
    return read_page_or_section(data, name), name
