"""`draft`: a checker, written from a statement or from the samples."""

import os
from argparse import Namespace

from submitkit.commands import pages
from submitkit.draft.drafts import drafts
from submitkit.draft.notes import Basis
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
    source = next(drafts(problem), None)
    template = checker_template(["describe"], problem.style, problem.source)
    unfit = f"DRAFT = True  # Make this fit the statement, then delete this line.\n\n\n{template}\n"
    write_checker(problem, source or unfit, Basis.SAMPLES)
    checkers.drafted(out, problem, fits=source is not None)
    return 0 if source else 2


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
    read = read_checker(problem, page)
    if read is None or len(read.spec.guessed) >= len(read.spec.values) + bool(read.spec.cases):
        raise KitError(
            f"{name}: nothing in it was found to describe the samples in {shown(problem.folder)}."
            " Give the whole page, or its sections on the input; with no page, they alone are used"
        )
    write_checker(problem, read.source, Basis.STATEMENT)
    checkers.read(out, problem, read.spec)
    return 0


def _page(source: str, out: Console) -> tuple[Page, str]:
    if pages.is_url(source):
        return pages.download(source)[1], source
    data, name = pages.take(source, out)
    return read_page_or_section(data, name), name
