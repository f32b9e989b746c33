"""`draft`: a checker, from the catalogue, a statement or the samples."""

from argparse import Namespace

from submitkit.cli import arguments
from submitkit.cli.catalogue import take_checker
from submitkit.draft.drafts import drafts
from submitkit.draft.notes import Basis
from submitkit.draft.refusal import Unread, require
from submitkit.draft.written import basis, is_users, write_checker
from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.judges.page import Page
from submitkit.judges.read import read_page_or_section
from submitkit.problem import samples
from submitkit.problem.page_file import save_page
from submitkit.problem.problem import Problem
from submitkit.problem.starting import require_same_problem
from submitkit.problem.templates import checker_template, style_of
from submitkit.problem.workspace import find_solution
from submitkit.report import starting
from submitkit.report.console import Console
from submitkit.statement.checkers import read_checker
from submitkit.translation import tr, translatable

UNFIT = "DRAFT = True  # Make this fit the statement, then delete this line."


def main(options: Namespace, out: Console) -> int:
    if options.name == "-" and not options.page:
        options.name, options.page = None, "-"
    problem = Problem(find_solution(options.name))
    if is_users(problem):
        raise KitError(
            tr(
                "{file} is there already; move it away to get a new one",
                file=shown(problem.checker),
            )
        )
    page, name = _page(problem, options.page, out) if options.page else (None, "")
    if take_checker(problem, page, out):
        return 0
    if not problem.samples:
        raise KitError(
            tr(
                "{folder}: no samples to guess from; add {files}",
                folder=shown(problem.folder),
                files=tr(problem.style.sample_files),
            )
        )
    if page:
        return _from_statement(problem, page, name, out)
    if (made_from := basis(problem)) in (Basis.STATEMENT, Basis.CATALOGUE):
        starting.checker_kept(out, problem, made_from)
        return 0
    try:
        source = next(drafts(problem))
    except Unread as refusal:
        template = checker_template(["describe"], problem.style, problem.source)
        write_checker(problem, f"{UNFIT}\n\n\n{template}\n", Basis.SAMPLES)
        starting.not_drafted(out, problem, refusal)
        return 2
    write_checker(problem, source, Basis.SAMPLES)
    starting.drafted(out, problem, source)
    return 0


def _from_statement(problem: Problem, page: Page, name: str, out: Console) -> int:
    try:
        read = read_checker(problem, page)
        is_of_use = len(read.spec.guessed) < len(read.spec.reading.slots)
        require(is_of_use, translatable("it gives no bound for any of their values"))
    except Unread as refusal:
        raise KitError(
            tr(
                "{name}: nothing in it was found to describe the samples in {folder} ({why}). Give"
                " the whole page, or its sections on the input; with no page, the samples alone"
                " are used",
                name=name,
                folder=shown(problem.folder),
                why=refusal,
            )
        ) from None
    write_checker(problem, read.source, Basis.STATEMENT)
    starting.checker_read(out, problem, read.spec, read.source)
    return 0


def _page(problem: Problem, source: str, out: Console) -> tuple[Page, str]:
    """Return the page and its name in a message. Raise if it is another problem's."""
    if arguments.is_url(source):
        page, name = arguments.download(source)[1], source
    else:
        data, name = arguments.read_page_source(source, out)
        page = read_page_or_section(data, name)
    known = samples.by_meaning(problem.folder, problem.style)
    meanings = {problem.style.meaning(given) for given, _ in page.examples}
    if known and meanings and meanings.isdisjoint(known):
        raise KitError(
            tr(
                "{name}: another problem, with none of the samples in {folder}",
                name=name,
                folder=shown(problem.folder),
            )
        )
    require_same_problem(problem, page)  # an easy and a hard version share their samples
    if page.judge and style_of(page) is problem.style:  # Copied text may be only part of a page.
        save_page(problem.folder, page)
    return page, name
